/** The page's styles. A tone has a pattern as well as a colour, so that a bar reads without either. */
export const STYLE_SHEET = `
:root {
  color-scheme: light dark;
  --page: #fff; --panel: #f6f8fa; --line: #d1d9e0; --text: #1f2328; --faint: #59636e;
  --good: #1a7f37; --waiting: #9a6700; --bad: #cf222e; --idle: #6e7781;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --panel: #161b22; --line: #30363d; --text: #e6edf3; --faint: #9198a1;
    --good: #3fb950; --waiting: #d29922; --bad: #f85149; --idle: #8b949e;
  }
}
.good { --tone: var(--good); }
.waiting { --tone: var(--waiting); }
.bad { --tone: var(--bad); }
.idle { --tone: var(--idle); }
body { max-width: 72rem; margin: 0 auto; padding: 1rem; font: 15px/1.45 system-ui, sans-serif; background: var(--page); color: var(--text); overflow-wrap: anywhere; }
h1 { margin: 0.5rem 0 0; font-size: 1.8rem; color: var(--tone); }
h2 { margin: 1.8rem 0 0.6rem; font-size: 1.15rem; }
h3, h4 { margin: 0; font-size: 1rem; }
h4 { font-weight: 500; }
p { margin: 0.3rem 0; }
small, .note, time, .marks { color: var(--faint); font-size: 0.87rem; font-weight: 400; }
article { margin: 0.6rem 0; padding: 0.7rem 0.9rem; background: var(--panel); border-left: 4px solid var(--tone); border-radius: 4px; }
.cause { margin-top: 0.6rem; padding-left: 0.8rem; border-left: 1px solid var(--line); }
pre { margin: 0.3rem 0; padding: 0.6rem; max-height: 24rem; overflow: auto; font-size: 0.82rem; white-space: pre-wrap; background: var(--page); border: 1px solid var(--line); border-radius: 4px; }
.badge { color: var(--tone); font-size: 0.87rem; font-weight: 600; white-space: nowrap; }
details { border-top: 1px solid var(--line); }
summary { cursor: pointer; }
summary:hover { background: var(--panel); }
.row { display: grid; grid-template-columns: minmax(0, 2fr) 8.5rem minmax(0, 3fr); gap: 0.1rem 0.8rem; align-items: center; padding: 0.25rem 0; }
.name::before { content: "\\25B8\\00A0"; color: var(--faint); }
[open] .name::before { content: "\\25BE\\00A0"; }
.axis { position: sticky; top: 0; background: var(--page); }
.marks { grid-column: 3; display: flex; justify-content: space-between; }
.bar { display: flex; justify-content: flex-end; height: 0.9rem; background: var(--panel); }
.bar i { min-width: 4px; background: var(--tone); }
.bar .waiting { background: repeating-linear-gradient(120deg, var(--tone) 0 4px, transparent 4px 6px); }
.bar .good { margin: 0.2rem 0; }
.bar .idle { margin: 0.35rem 0; }
ol { margin: 0 0 0.5rem; padding-left: 1rem; list-style: none; font-size: 0.9rem; }
time { display: inline-block; min-width: 7.5rem; }
@media (max-width: 45rem) {
  .row { grid-template-columns: minmax(0, 1fr) auto; }
  .bar, .marks { grid-column: 1 / -1; }
}
`;
