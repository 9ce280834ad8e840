export { type BarColor, type BarFlag, type BarStyle, BossBar, type BossBarOptions } from './boss-bar.ts';
export { type DisplaySlot, Objective, type ObjectiveInfo } from './objective.ts';
export { Scoreboard } from './scoreboard.ts';
export { Sidebar } from './sidebar.ts';
export { type OptionStatus, Team, type TeamColor, type TeamInfo, type TeamOption } from './team.ts';
