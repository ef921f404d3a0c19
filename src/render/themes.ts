export const THEMES = ['wood', 'slate', 'paper'] as const;
export type ThemeId = (typeof THEMES)[number];

/** A colour as `#rrggbb`. */
export type Ink = `#${string}`;

export interface Stone {
  readonly face: Ink;
  /** The hollow in the top, close to the face in tone. */
  readonly dish: Ink;
  /** The side, and the wall of the hollow. */
  readonly shade: Ink;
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
    /** Wood grain, slightly darker than the board. A plain board has none. */
    readonly grain?: Ink;
    /** The board's edge and ornament. */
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
}

const DESIGNS: Record<ThemeId, Theme> = {
  wood: {
    stones: [
      { face: '#fffaee', dish: '#f4e9d2', shade: '#dcc7a1', rim: '#5c3d22' },
      { face: '#403937', dish: '#312b2a', shade: '#171312', rim: '#171312' },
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
      lastMove: '#0f5cb5',
      gold: '#ffd23e',
      bad: '#b51f17',
      good: '#0b6a36',
    },
  },
  slate: {
    stones: [
      { face: '#f4f7fa', dish: '#e2e8f0', shade: '#bcc8d6', rim: '#141a23' },
      { face: '#2b323d', dish: '#1f252e', shade: '#0c0f14', rim: '#0c0f14' },
    ],
    inks: {
      frame: '#1b232e',
      tray: '#42546b',
      caption: '#e2eaf3',
      board: '#566b85',
      shadow: '#405066',
      line: '#b9c9dc',
      chip: '#465972',
      choice: '#ffffff',
      lastMove: '#4fe0f5',
      gold: '#ffcb3d',
      bad: '#ffab9e',
      good: '#7bf0a3',
    },
  },
  paper: {
    stones: [
      { face: '#ffffff', dish: '#f1efe9', shade: '#d2cec4', rim: '#262a35' },
      { face: '#3b4153', dish: '#2e3342', shade: '#171a23', rim: '#171a23' },
    ],
    inks: {
      frame: '#fbf8f0',
      tray: '#f0e9d8',
      caption: '#474b58',
      board: '#e7dcc2',
      shadow: '#c5b99d',
      line: '#474b58',
      chip: '#d3e2e2',
      choice: '#174f5c',
      lastMove: '#1f6fd0',
      gold: '#f7b824',
      bad: '#cc3226',
      good: '#177d47',
    },
  },
};

export function themeOf(id: ThemeId): Theme {
  return DESIGNS[id];
}
