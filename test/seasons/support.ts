import { endOfMonth, monthOf } from '../../src/model/rating.js';
import { SECOND } from '../../src/model/time.js';
import { en, says } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

export const monthName = (month) => en('seasons.month', { when: Date.parse(month) });

export async function startSeasonBot(options = {}) {
  const bot = await startTestBot(options);
  const untilNextMonth = () => endOfMonth(monthOf(bot.now())) - bot.now();
  return {
    ...bot,
    untilNextMonth,
    nextMonth: () => bot.advance(untilNextMonth()),
    askToReset: async () => bot.press(bot.admin, await bot.run(bot.admin, 'settings'), en('buttons.reset')),
    reset: async () => bot.press(bot.admin, await bot.run(bot.admin, 'settings'), { customId: 'reset:yes' }),

    /** Puts a player on a month's leaderboard, and on that of all time, without the games. */
    score({ id, name }, points, { variant = 'three', month = monthOf(bot.now()) } = {}) {
      const { store } = bot.play();
      store.transaction(() => {
        const ladderId = store.ladders.open(bot.guild.id);
        store.members.enrol(id, bot.guild.id, name);
        const rating = { rating: 1500, deviation: 50, volatility: 0.06, playedAt: 0, history: [1500], agesAt: null };
        store.ladders.saveRating({ userId: id, ladderId, variant, ...rating });
        for (const season of [month, 'all']) {
          store.ladders.addResult({ ladderId, variant, season }, id, { wins: 1, draws: 0, losses: 0 });
          store.ladders.setScore({ ladderId, variant, season }, id, 2 * points);
        }
      });
    },
  };
}

/** Players whose names are as long as they can be, once escaped. */
export function crowd(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: `9${String(index).padStart(18, '0')}`,
    name: `${'_'.repeat(28)}N${100 + index}`,
  }));
}

/** A bot whose server has chosen a channel for news, and turned nothing on. */
export async function startNewsBot(options = {}) {
  const bot = await startSeasonBot(options);
  const { discord, guild, admin } = bot;
  const news = discord.addChannel(guild, 'news');
  async function openPage() {
    const hub = await bot.press(admin, await bot.run(admin, 'settings'), en('settingsPages.more'));
    // Or the next press, on the same message, would be half of a double tap.
    bot.skip(SECOND);
    const page = await bot.press(admin, hub, en('settingsPages.news'));
    bot.skip(SECOND);
    return page;
  }
  const chooseChannel = async (channel) => bot.select(admin, await openPage(), [channel], 'newsChannel');
  const chooseRole = async (role) => bot.select(admin, await openPage(), [role], 'championRole');
  const turn = async (key) => bot.press(admin, await openPage(), says(`news.settings.${key}`));
  await chooseChannel(news);
  return {
    ...bot,
    news,
    openPage,
    chooseChannel,
    chooseRole,
    turn,
    posts: () => discord.messages(news),

    async crownWithRole() {
      discord.grant(guild, 'ManageRoles');
      const role = discord.addRole(guild, 'Champion');
      await chooseRole(role);
      await turn('postsChampion');
      return role;
    },
  };
}
