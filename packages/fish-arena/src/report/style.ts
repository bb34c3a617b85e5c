/** The report's style sheet. It is a string, so that it ships in any bundle of this package. */
export const STYLE = /* css */ `
:root {
  color-scheme: light dark;
  --page: #f3f7fa; --card: #fff; --ink: #16222e; --muted: #566878; --line: #d8e3eb;
  --accent: #11629b; --good: #14703f; --bad: #b3261e; --ahead: #2f93d6; --behind: #e8862e;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1a24; --card: #162734; --ink: #e6eff5; --muted: #9db1c1; --line: #2a4153;
    --accent: #7cc4f5; --good: #76d69f; --bad: #ff9d94; --ahead: #1f76b3; --behind: #b35f14;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
header { background: #14496b; }
header a, main { display: block; max-width: 62rem; margin: auto; padding: 0.7rem 1rem; }
header a { color: #fff; font-weight: 700; }
main { padding-bottom: 4rem; overflow-wrap: anywhere; }
h1 { margin: 0.8rem 0 0; font-size: 1.9rem; line-height: 1.2; }
h2 { margin: 2.2rem 0 0.4rem; font-size: 1.3rem; }
h3 { margin: 0; font-size: 1.05rem; }
p { margin: 0.5rem 0 0.8rem; }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
code, pre { font: 0.85rem/1.45 ui-monospace, monospace; }
pre { margin: 0.5rem 0; padding: 0.5rem 0.7rem; border-radius: 6px; white-space: pre-wrap;
  background: color-mix(in srgb, var(--line) 45%, transparent); }
/* Reversed, it opens at its end, where a crash shows. */
.output { max-height: 14rem; overflow: auto; display: flex; flex-direction: column-reverse; }
.command { user-select: all; }
.command::before { content: "$ "; color: var(--muted); }
summary { color: var(--muted); cursor: pointer; }
.muted, small { color: var(--muted); }
.good { color: var(--good); }
.bad { color: var(--bad); }
.level { color: var(--muted); }
.badge { display: inline-block; padding: 0.1rem 0.55rem; border-radius: 1rem; font-size: 0.85rem;
  white-space: nowrap; background: color-mix(in srgb, currentColor 12%, transparent); }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 10px; }
.scroll { overflow-x: auto; }
.fit { width: fit-content; max-width: 100%; }
.narrow { display: none; text-decoration: none; }

table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
thead th { color: var(--muted); font-size: 0.85rem; font-weight: 600; }
.standings { width: 100%; }
.standings :is(th, td) { padding: 0.5rem 0.8rem; text-align: right; white-space: nowrap; vertical-align: baseline; }
.standings tbody tr { border-top: 1px solid var(--line); }
.standings :is(.name, tbody th, .cause) { text-align: left; white-space: normal; }
.standings tbody th { width: 32%; min-width: 7.5rem; font-weight: 600; }
.rank { width: 1%; color: var(--muted); }
.rating { font-weight: 700; }
.cause { font-size: 0.9rem; }

.plot { display: block; margin-top: 0.6rem; font-size: 0.85rem; }
.plot text { fill: var(--ink); stroke: var(--card); stroke-width: 4; paint-order: stroke; }
.plot .axis { fill: var(--muted); text-anchor: middle; }
.plot .tick { stroke: var(--line); }
.plot .average { stroke: var(--muted); stroke-dasharray: 3 3; }
.plot .interval { stroke: var(--accent); stroke-width: 6; stroke-linecap: round; opacity: 0.4; }
.plot circle { fill: var(--accent); }

.cross :is(th, td) { padding: 0; white-space: nowrap; text-align: center; }
.cross thead th { padding: 0.4rem; }
.cross tr > :first-child { position: sticky; left: 0; max-width: min(16rem, 38vw); padding: 0 0.8rem;
  overflow: hidden; background: var(--card); font-weight: 600; text-align: left; text-overflow: ellipsis; }
.cross tbody td { min-width: 2.4rem; height: 2.4rem; border: 1px solid var(--card); }
.cross td a { display: block; padding: 0.4rem; color: inherit; }
.ahead { background: color-mix(in srgb, var(--ahead) calc(var(--lead) * 65%), transparent); }
.behind { background: color-mix(in srgb, var(--behind) calc(var(--lead) * 65%), transparent); }
.none { background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 6px); }

.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.7rem; }
.tiles div { padding: 0.6rem 0.9rem; }
.tiles dt, .tiles small { color: var(--muted); font-size: 0.85rem; font-weight: 400; white-space: nowrap; }
.tiles dd { margin: 0; font-size: 1.4rem; font-weight: 700; line-height: 1.2; }
.notice { padding: 0.4rem 0.9rem; border-left: 4px solid var(--bad); }
.chips, .rows { margin: 0.5rem 0; padding: 0; list-style: none; }
.chips { display: flex; flex-wrap: wrap; gap: 0.35rem; }
.chips a { padding-block: 0.25rem; font-variant-numeric: tabular-nums; }
.rows > li { padding: 0.3rem 0.9rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.rows > li:target { background: color-mix(in srgb, var(--ahead) 12%, transparent); }
.rows p { margin: 0.3rem 0; }
.finding { display: flex; flex-wrap: wrap; gap: 1rem; margin: 0.8rem 0; padding: 0.9rem; }
.finding > div { flex: 1 1 16rem; }
.finding > svg { width: min(100%, 22rem); height: auto; max-height: 22rem; }

.viewer { display: grid; gap: 0.7rem 1rem; margin-bottom: 1rem;
  grid-template: "seats plies" "board plies" "controls plies" / minmax(0, 1fr) 21rem; }
.seats { grid-area: seats; display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0.7rem; }
.seat { display: flex; align-items: center; gap: 0.5rem; padding: 0.35rem 0.8rem; font-weight: 600; }
.seat a { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.seat.to-move { outline: 3px solid #ffcf4d; }
.seat i { flex: none; width: 1rem; height: 1rem; border: 1px solid var(--muted); border-radius: 50%; background: #fff; }
.seat[data-color="red"] i { background: #d8343a; }
.seat b { margin-left: auto; font-size: 1.3rem; white-space: nowrap; }
#board { grid-area: board; }
#board svg { display: block; width: 100%; height: auto; max-height: max(16rem, 100vh - 22rem); }
.latest .fish-ice { fill: #fff0bf; stroke: #fff0bf; }
.trail { fill: none; stroke: #ffcf4d; stroke-width: 7; stroke-linecap: round; }
.controls { grid-area: controls; display: flex; flex-wrap: wrap; justify-content: center; gap: 0.4rem; }
.controls button { min-width: 2.8rem; height: 2.8rem; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: inherit; font: inherit; cursor: pointer; touch-action: manipulation; }
.controls svg { width: 1rem; fill: currentColor; vertical-align: middle; }
#play { min-width: 5rem; background: var(--accent); color: var(--card); font-weight: 600; }
#ply { flex: 1 1 12rem; accent-color: var(--accent); }
#caption { width: 100%; margin: 0; color: var(--muted); text-align: center; }
.plies { grid-area: plies; position: relative; min-height: 14rem; }
#plies { position: absolute; inset: 0; margin: 0; padding: 0.4rem 0.4rem 0.4rem 2.6rem; overflow: auto; font-size: 0.85rem; }
#plies li { padding: 0.15rem 0.3rem; border-radius: 4px; cursor: pointer; }
#plies li::marker { color: var(--muted); }
#plies .current { background: #ffcf4d; color: #16222e; }

@media (max-width: 52rem) {
  .wide { display: none; }
  .narrow { display: inline; }
  .standings :is(th, td) { padding: 0.5rem 0.35rem; font-size: 0.9rem; }
  .viewer { grid-template: "seats" "board" "controls" "plies" / minmax(0, 1fr); }
}
`;
