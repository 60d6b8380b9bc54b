/** A sheet under the game on an upright phone, and a column beside it on anything wider. */
export const STYLE = /* css */ `
:host {
  all: initial;
  position: fixed;
  z-index: 2147483000;
  --back: #14161c;
  --card: #1e222d;
  --line: #303646;
  --text: #eef1f8;
  --dim: #9aa3b8;
  --accent: #7ea2ff;
  --red: #ff7b86;
  --size: 32px;
  --mono: 12px/1.5 ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace;
  color: var(--text);
  color-scheme: dark;
  font: 13px/1.4 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
  -webkit-tap-highlight-color: transparent;
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
p, h2, dl, dd { margin: 0; }
svg { flex: none; width: 18px; height: 18px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; touch-action: manipulation; user-select: none; }

.icon { display: grid; flex: none; place-items: center; width: var(--size); height: var(--size); border-radius: 8px; color: var(--dim); }
.icon.primary { border-radius: 50%; background: var(--accent); color: var(--back); }
.chip { display: inline-flex; gap: 5px; align-items: center; height: calc(var(--size) - 4px); padding: 0 10px; border-radius: 99px; background: var(--card); color: var(--dim); white-space: nowrap; }
.chip svg { width: 15px; height: 15px; margin-left: -2px; }
.chip[aria-pressed='true'], .chip.carry { background: var(--on, var(--accent)); color: var(--back); }
.chip.carry { gap: 0; white-space: pre; }
.hitAreas { --on: #ff8be5; }
.colliders { --on: #5fe6f5; }
.hint { padding: 10px 4px; color: var(--dim); font-size: 12px; }

.mat { position: fixed; inset: 0; border: solid #0b0d12; pointer-events: none; }
.overlay { position: fixed; pointer-events: none; }
.overlay.picking { pointer-events: auto; cursor: crosshair; touch-action: manipulation; }
.launcher { position: fixed; top: calc(var(--top) + var(--height) / 2 - var(--size) / 2); left: calc(var(--left) + env(safe-area-inset-left)); background: #14161cb3; color: var(--text); }
.icon.launcher { width: 26px; border-radius: 0 12px 12px 0; }

.shell { position: fixed; inset: 0; display: grid; grid-template: 'stage side' 1fr 'transport side' auto / minmax(0, 1fr) min(380px, 45%); pointer-events: none; }
.stage { grid-area: stage; margin: 12px; }
.stage.dropping { display: grid; place-items: center; border: 2px dashed var(--accent); border-radius: 12px; background: #14161cd9; font-size: 17px; }
.stage.dropping::after { content: 'Drop a recording to open it'; }
.transport, .side { background: var(--back); pointer-events: auto; }

.transport { grid-area: transport; display: grid; grid-template-columns: auto minmax(0, 1fr) auto; gap: 0 12px; align-items: center; padding: 10px 14px max(4px, env(safe-area-inset-bottom)); border-top: 1px solid var(--line); }
.buttons { display: flex; gap: 4px; }
.buttons .icon:not(.primary) { color: var(--text); }
.readout { display: flex; flex-wrap: wrap; gap: 0 10px; align-content: center; height: var(--size); color: var(--dim); line-height: 1.25; white-space: nowrap; }
.state { color: #ffd866; font-weight: 600; }
.state[data-state='Live'] { color: #6fe3a1; }
.state[data-state='Replaying'] { color: var(--accent); }
.state[data-state='Crashes next'] { color: var(--red); }
.timeline { position: relative; grid-column: 1 / -1; height: var(--size); }
.track { position: absolute; inset: calc(50% - 4px) 9px; border-radius: 4px; }
.track.crashed::after { content: ''; position: absolute; inset: -6px auto -6px var(--end); width: 4px; border-radius: 2px; background: var(--red); }
.timeline input { position: absolute; width: 100%; height: 100%; margin: 0; border-radius: 8px; background: none; appearance: none; cursor: ew-resize; touch-action: none; }
.timeline input::-webkit-slider-thumb { width: 18px; height: 18px; border-radius: 50%; background: #fff; box-shadow: 0 0 0 3px var(--back); appearance: none; }
.timeline input::-moz-range-thumb { width: 18px; height: 18px; border: 0; border-radius: 50%; background: #fff; box-shadow: 0 0 0 3px var(--back); }

.side { grid-area: side; display: flex; flex-direction: column; min-height: 0; padding-right: env(safe-area-inset-right); border-left: 1px solid var(--line); outline: 0; }
.tabs { display: flex; align-items: center; padding: 0 8px; border-bottom: 1px solid var(--line); }
.tabs .icon, .files { margin-left: auto; }
.tab { height: 42px; padding: 0 12px; color: var(--dim); font-weight: 600; }
.tab[aria-pressed='true'] { box-shadow: inset 0 -2px var(--accent); color: var(--text); }
.tools { display: flex; flex-wrap: wrap; gap: 5px; align-items: center; padding: 8px 8px 8px 12px; }
.files { display: flex; }
.body { flex: 1; min-height: 0; padding: 0 12px max(12px, env(safe-area-inset-bottom)); overflow: auto; overscroll-behavior: contain; scrollbar-width: thin; }

.filter { width: 100%; height: var(--size); margin-bottom: 6px; padding: 0 10px; border: 1px solid var(--line); border-radius: 8px; background: none; color: inherit; font: inherit; appearance: none; }
.filter::placeholder { color: var(--dim); font-size: 13px; }
.row { display: flex; gap: 8px; align-items: center; width: 100%; height: calc(var(--size) - 4px); padding: 0 6px; border-radius: 6px; text-align: left; white-space: pre; }
.id { min-width: 36px; color: var(--color); font: var(--mono); }
.words, .names { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.words { flex: none; max-width: 50%; color: #ffd866; }
.words:empty { display: none; }
.heading { display: flex; gap: 4px; align-items: center; margin: 0 0 4px -6px; }
h2 { font-size: 14px; }
h2.label, th { padding: 14px 4px 6px; color: var(--dim); font-size: 11px; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase; }
.chips { display: flex; gap: 5px; margin-bottom: 8px; overflow-x: auto; scrollbar-width: none; }
.chips:empty { display: none; }

.card { margin-bottom: 6px; border-radius: 8px; background: var(--card); }
summary { padding: calc(var(--size) / 2 - 9px) 10px; border-radius: 8px; font-weight: 600; cursor: pointer; }
summary::marker { color: var(--dim); }
.tag summary { list-style: none; pointer-events: none; }
dl { display: grid; grid-template-columns: minmax(96px, auto) minmax(0, 1fr); gap: 1px 12px; padding: 0 10px 8px 24px; color: var(--dim); font: var(--mono); }
dd { overflow-wrap: anywhere; }
dd.changed { color: #a9f0c8; }
dd.swatch::before { content: ''; display: inline-block; width: 10px; height: 10px; margin-right: 6px; border-radius: 3px; background: var(--color); box-shadow: 0 0 0 1px #fff4; }
.scene { box-shadow: inset 3px 0 var(--color); }
.scene > div { padding: 0 8px 2px 11px; }
.scene .card { background: var(--back); }
.facts { display: block; padding-left: 14px; color: var(--dim); font-size: 12px; font-weight: 400; }

.figures { display: grid; grid-template-columns: repeat(4, auto); gap: 6px; color: var(--dim); font-size: 11px; }
.figures div { padding: 8px 10px; border-radius: 8px; background: var(--card); }
.figures b { display: block; color: var(--text); font-size: 18px; font-weight: 600; }
table { width: 100%; border-spacing: 0 2px; text-align: right; }
th, td { white-space: nowrap; }
td { padding: 2px 4px; font: var(--mono); }
th:first-child, .bar { width: 60%; text-align: left; }
.bar { border-radius: 4px; background: linear-gradient(90deg, #7ea2ff55 var(--share), transparent 0); font: inherit; white-space: normal; }

.notice { position: fixed; top: calc(var(--top) + 8px + env(safe-area-inset-top)); left: calc(var(--left) + var(--width) / 2); display: flex; gap: 4px; align-items: start; width: max-content; max-width: min(560px, var(--width) - 16px); padding: 2px 2px 2px 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--back); box-shadow: 0 6px 24px #0008; translate: -50%; }
.notice p { max-height: 30vh; padding: calc(var(--size) / 2 - 9px) 0; overflow: auto; overflow-wrap: anywhere; }
.notice b { display: block; color: #6fe3a1; font-weight: 600; }
.notice[data-level='warning'] b { color: #ffd866; }
.notice[data-level='error'] { border-color: var(--red); }
.notice[data-level='error'] b { color: var(--red); }

@media (hover: hover) {
  .icon:not(.primary):hover, .row:hover, .chip:not(.carry, [aria-pressed='true']):hover { background: var(--line); color: var(--text); }
  .tab:hover { color: var(--text); }
}
@media (pointer: coarse) {
  :host { --size: 38px; }
  /* iOS zooms the page to a smaller field. */
  .filter { font-size: 16px; }
}
@media (max-width: 700px) and (orientation: portrait) {
  .shell { grid-template: 'stage' 1fr 'transport' auto 'side' 38% / minmax(0, 1fr); }
  .stage { margin: max(8px, env(safe-area-inset-top)) 8px 8px; }
  .transport { gap: 0 8px; padding: 8px 10px 0; }
  .side { border-left: 0; }
  .wide { display: none; }
  .tab { height: 38px; }
  .tools { gap: 4px; padding: 4px 2px 4px 12px; }
}
`
