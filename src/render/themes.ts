export const THEMES = ['wood', 'slate', 'paper'] as const;
export type ThemeId = (typeof THEMES)[number];

/** A colour as `#rrggbb`. */
export type Ink = `#${string}`;

export interface Stone {
  readonly face: Ink;
  /** The side and the turned groove. */
  readonly shade: Ink;
  readonly shine: Ink;
  readonly rim: Ink;
}

export interface Theme {
  /** White's pieces, then Black's. */
  readonly stones: readonly [Stone, Stone];
  readonly inks: {
    readonly frame: Ink;
    readonly tray: Ink;
    /** Coordinates and digits on the frame and the trays. */
    readonly caption: Ink;
    readonly board: Ink;
    /** Slightly darker than the board: its pattern. */
    readonly grain: Ink;
    readonly shadow: Ink;
    readonly line: Ink;
    /** The labelled chips on offered points. */
    readonly chip: Ink;
    /** Labels on chips, and rings round offered pieces. */
    readonly choice: Ink;
    readonly lastMove: Ink;
    /** Mills, a lifted piece, the side to move and the winner. */
    readonly gold: Ink;
    readonly bad: Ink;
    readonly good: Ink;
  };
  readonly pattern: 'grain' | 'none';
}

const DESIGNS: Record<ThemeId, Theme> = {
  wood: {
    stones: [
      { face: '#fffaee', shade: '#d9c39c', shine: '#ffffff', rim: '#5c3d22' },
      { face: '#35302f', shade: '#1d1918', shine: '#6b625e', rim: '#0f0c0b' },
    ],
    inks: {
      frame: '#38241a',
      tray: '#7a5536',
      caption: '#fbebcd',
      board: '#dcac6c',
      grain: '#d5a261',
      shadow: '#b0834d',
      line: '#5c3d22',
      chip: '#f0d3a2',
      choice: '#4a2c14',
      lastMove: '#1663b8',
      gold: '#ffd23e',
      bad: '#c4271d',
      good: '#12753f',
    },
    pattern: 'grain',
  },
  slate: {
    stones: [
      { face: '#f4f7fa', shade: '#c0cbd8', shine: '#ffffff', rim: '#1b232e' },
      { face: '#222831', shade: '#12161c', shine: '#566273', rim: '#07090c' },
    ],
    inks: {
      frame: '#1b232e',
      tray: '#475970',
      caption: '#e2eaf3',
      board: '#5b6f87',
      grain: '#50637b',
      shadow: '#435367',
      line: '#c9d6e5',
      chip: '#475970',
      choice: '#ffffff',
      lastMove: '#4fe0f5',
      gold: '#ffcb3d',
      bad: '#ff8a7a',
      good: '#7bf0a3',
    },
    pattern: 'none',
  },
  paper: {
    stones: [
      { face: '#ffffff', shade: '#d2cec4', shine: '#ffffff', rim: '#262a35' },
      { face: '#303544', shade: '#1c1f29', shine: '#6a7286', rim: '#12141b' },
    ],
    inks: {
      frame: '#fbf8f0',
      tray: '#e2d9c4',
      caption: '#474b58',
      board: '#ede4cf',
      grain: '#e3d8bf',
      shadow: '#c8bea6',
      line: '#474b58',
      chip: '#d3e2e2',
      choice: '#174f5c',
      lastMove: '#1f6fd0',
      gold: '#f7b824',
      bad: '#cc3226',
      good: '#177d47',
    },
    pattern: 'none',
  },
};

export function themeOf(id: ThemeId): Theme {
  return DESIGNS[id];
}
