// A JupyterLab extension that needs no build step. On top of jupyterlab-deck it runs the lesson,
// opens the first slide, takes over the keyboard and the links, and fits each slide to the screen.
(() => {
  const WIDTH = 1280;
  const HEIGHT = 720;
  const MARGIN = 40;
  const SMALLEST = 0.75; // a slide that would have to shrink further scrolls instead
  const SMALLEST_IN_USE = 0.5; // unless that would hide a part of the widget in use
  // For each key, the reveal to show, given the numbers of the current and the last one.
  const next = (at) => at + 1;
  const previous = (at) => at - 1;
  const MOVES = {
    " ": next,
    ArrowRight: next,
    ArrowDown: next,
    PageDown: next,
    ArrowLeft: previous,
    ArrowUp: previous,
    PageUp: previous,
    Home: () => 0,
    End: (at, last) => last,
  };
  const BLANK = ["b", "B", "."]; // what clickers send to blank the screen
  const CONTROLS = "input, select, textarea, button, summary, .cm-editor, .jupyter-widgets";
  const TEXT_FIELDS = "input:not([type=checkbox]), select, textarea, [contenteditable=true]";
  const SLIDE_CONTENT = ".jp-OutputArea, .jp-MarkdownOutput, .cm-content";

  const stylesheet = new URL("slides.css", document.currentScript.src);
  const pageConfig = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const page = document.body.dataset; // read by slides.css, and by the tests
  const sizes = document.documentElement.style; // deck erases the notebook's own inline style
  const sourceAtLastRun = new WeakMap();
  let sharedModules; // JupyterLab's own packages
  let NotebookActions;
  let cellInUse; // the last cell on this slide to be clicked or typed in

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const presenting = () => page.jpDeckMode === "presenting";
  const starting = () => !["ready", "failed"].includes(page.courseSlides);
  const slideType = (cell) => cell.model.getMetadata("slideshow")?.slide_type;
  const source = (cell) => cell.model.sharedModel.getSource();
  const isEdited = (cell) => cell.model.type === "code" && sourceAtLastRun.get(cell) !== source(cell);
  const hasFailed = (cell) => cell.model.outputs?.toJSON().some((o) => o.output_type === "error");

  function setState(state) {
    page.courseSlides = state;
    page.courseMessage = pageConfig.courseSlidesMessages?.[state] ?? "";
  }

  // Moving and fitting

  // The last cell of each reveal: deck shows a slide as far as its active cell.
  function stops(notebook) {
    const found = [];
    notebook.widgets.forEach((cell, index) => {
      const type = slideType(cell);
      if (type === "skip" || type === "notes") return;
      if (!["slide", "subslide", "fragment"].includes(type)) found.pop();
      found.push(index);
    });
    return found;
  }

  function go(notebook, index) {
    notebook.deselectAll();
    notebook.activeCellIndex = index;
    notebook.mode = "command";
    document.activeElement?.blur();
    cellInUse = undefined;
    fit(notebook);
    notebook.outerNode.scrollTop = 0;
  }

  // Shrinking rewraps the text, so the size is found by trying.
  function fit(notebook) {
    if (!presenting()) return;
    const screen = Math.min(innerWidth / WIDTH, innerHeight / HEIGHT);
    const room = innerHeight - MARGIN * screen;
    const height = (node) => node?.getBoundingClientRect().height ?? 0;
    const cells = [...notebook.node.querySelectorAll(".jp-Cell.jp-deck-mod-onscreen")];
    const output = cellInUse?.querySelector(".jp-OutputArea");
    let scale, spare;
    for (scale = 1; ; scale -= 0.05) {
      sizes.setProperty("--course-zoom", screen * scale);
      spare = room - cells.reduce((sum, cell) => sum + height(cell), 0);
      const smallest = height(output) > room ? SMALLEST_IN_USE : SMALLEST;
      if (spare >= 0 || scale < smallest + 0.01) break;
    }
    // A fixed offset, not centring: buttons must not move when their widget changes height.
    const top = Math.min(Math.max(spare, 0) / 2, (HEIGHT / 6) * screen) + (MARGIN / 2) * screen;
    sizes.setProperty("--course-top", `${top}px`);
    Object.assign(notebook.node.dataset, { scale: scale.toFixed(2), spare: Math.round(spare) });
    if (output?.querySelector(".jupyter-widgets")) output.scrollIntoView({ block: "nearest" });
  }

  function keepFitted(notebook) {
    // A widget that grows, as a game does for its review, may need a smaller slide. A widget that
    // shrinks changes nothing, so that its buttons stay under the pointer.
    const observer = new ResizeObserver(() => {
      const { scrollHeight, clientHeight } = notebook.outerNode;
      if (scrollHeight > clientHeight + 1) requestAnimationFrame(() => fit(notebook));
    });
    notebook.widgets.forEach((cell) => observer.observe(cell.node));
    for (const type of ["pointerdown", "keydown"]) {
      notebook.node.addEventListener(type, (e) => (cellInUse = e.target.closest(".jp-Cell")), true);
    }
    let shown;
    notebook.activeCellChanged.connect(() =>
      requestAnimationFrame(() => {
        const first = notebook.node.querySelector(".jp-deck-mod-onscreen");
        if (first !== shown) fit(notebook);
        shown = first;
      }),
    );
    addEventListener("resize", () => requestAnimationFrame(() => fit(notebook)));
  }

  // Running

  async function run(panel, cells) {
    cells.forEach((cell) => sourceAtLastRun.set(cell, source(cell)));
    await NotebookActions.runCells(panel.content, cells, panel.sessionContext);
  }

  // Later slides may depend on an edited cell, so they are emptied and run again. They wait for
  // that cell to succeed, or they could show the results of its previous version.
  async function runFrom(panel, index) {
    const cells = panel.content.widgets;
    const later = cells.slice(index + 1).filter((cell) => cell.model.type === "code");
    for (const cell of later) {
      cell.model.clearExecution();
      sourceAtLastRun.set(cell, source(cell));
    }
    await run(panel, [cells[index]]);
    if (later.length && !hasFailed(cells[index])) await run(panel, later);
    setState(cells.some(hasFailed) ? "failed" : "ready");
  }

  function runActiveCell(panel) {
    const { widgets, activeCell } = panel.content;
    const first = widgets.findIndex((c) => isEdited(c) || (c === activeCell && hasFailed(c)));
    if (first >= 0) runFrom(panel, first);
    if (first < 0 || activeCell.model.type !== "code") run(panel, [activeCell]);
  }

  // Keys

  function move(panel, choose) {
    const notebook = panel.content;
    const edited = notebook.widgets.findIndex(isEdited);
    if (edited >= 0) runFrom(panel, edited);
    const all = stops(notebook);
    const at = all.findIndex((index) => index >= notebook.activeCellIndex);
    go(notebook, all[choose(at, all.length - 1)] ?? notebook.activeCellIndex);
  }

  // Acts on the presenter's own keys, and returns whether this was one.
  function presenterKey(panel, event) {
    const target = event.composedPath()[0];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (event.key === "Enter" && (modified || event.shiftKey)) {
      // JupyterLab would insert a cell for Alt+Enter, and for Shift+Enter in the last cell.
      if (target.matches(".cm-content, .jp-Cell")) runActiveCell(panel);
      if (!modified) move(panel, next);
      return true;
    }
    if (modified) return false;
    if (event.key === "F5") {
      // Clickers send F5 to start a show. A reload would reset every game.
      document.documentElement.requestFullscreen?.();
      return true;
    }
    if (BLANK.includes(event.key) && !target.closest(TEXT_FIELDS)) {
      page.courseBlank = "";
      return true;
    }
    // Most clickers send the page keys, which must work even after a slider was touched.
    if (target.closest(CONTROLS) && !event.key.startsWith("Page")) return false;
    const choose = MOVES[event.key === " " && event.shiftKey ? "PageUp" : event.key];
    if (choose) move(panel, choose);
    return Boolean(choose);
  }

  // A key goes first to `beforeTarget`, then to the focused element, then to `afterTarget`, and
  // last to JupyterLab's shortcuts, which listen on the document.
  function guardKeys(app) {
    const guarded = (event) =>
      (presenting() || starting()) &&
      app.shell.currentWidget?.content?.activeCell &&
      !event.target.closest(".jp-Dialog");
    // Saving, and I, I to interrupt the kernel, are the only shortcuts outside an editor.
    const isSafeShortcut = ({ key, ctrlKey, metaKey }) => key === (ctrlKey || metaKey ? "s" : "i");

    function beforeTarget(event) {
      if (!guarded(event)) return;
      const unblanks = "courseBlank" in page && event.key !== "Shift";
      if (unblanks) delete page.courseBlank;
      if (unblanks || (!starting() && presenterKey(app.shell.currentWidget, event))) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else if (starting() || !(event.target.closest(SLIDE_CONTENT) || isSafeShortcut(event))) {
        // The focus may be on one of JupyterLab's buttons, hidden behind the slide.
        if (["Enter", " "].includes(event.key)) event.preventDefault();
        event.stopImmediatePropagation();
      }
    }

    function afterTarget(event) {
      if (!guarded(event) || event.target.closest(".cm-content") || isSafeShortcut(event)) return;
      event.stopPropagation();
    }

    addEventListener("keydown", beforeTarget, true);
    document.body.addEventListener("keydown", afterTarget);
    // JupyterLab's context menu, which a key can open, offers to cut and paste cells.
    addEventListener("contextmenu", (event) => guarded(event) && event.stopPropagation(), true);
    addEventListener("pointerdown", () => delete page.courseBlank, true);
  }

  // Links

  // A link opens in a new browser tab, so the talk keeps its place. A notebook opens as slides.
  function openLink(app, event) {
    const link = event.target.closest(".jp-Deck .jp-Cell a[href]");
    if (!link || link.getAttribute("href").startsWith("#")) return;
    // JupyterLab points a link to one of its files at the address that downloads the file.
    const files = new URL(`${pageConfig.baseUrl}files/`, location).href;
    const path = link.href.startsWith(files) ? link.href.slice(files.length).split(/[?#]/)[0] : "";
    if (decodeURIComponent(path) === app.shell.currentWidget.context.path) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // Two tabs can't share a JupyterLab workspace.
    const asSlides = `${pageConfig.baseUrl}lab/workspaces/slides-${Date.now()}/tree/${path}`;
    link.blur();
    open(path.endsWith(".ipynb") ? asSlides : link.href, "_blank", "noopener");
  }

  // Starting

  async function start(app) {
    const [notebookPackage] = Object.values(sharedModules["@jupyterlab/notebook"]);
    ({ NotebookActions } = (await notebookPackage.get())());
    await app.restored;
    while (!app.shell.currentWidget?.sessionContext) await pause(50);
    const panel = app.shell.currentWidget;
    const notebook = panel.content;
    await Promise.all([panel.context.ready, panel.revealed]);
    await panel.sessionContext.ready;
    setState("running");
    await app.commands.execute("deck:stop"); // it is still on after a reload
    await run(panel, notebook.widgets);
    await app.commands.execute("deck:start");
    keepFitted(notebook);
    const failed = notebook.widgets.findIndex(hasFailed);
    go(notebook, failed >= 0 ? failed : (stops(notebook)[0] ?? 0));
    setState(failed >= 0 ? "failed" : "ready");
  }

  const plugin = {
    id: "course-slides:plugin",
    autoStart: true,
    activate(app) {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
      link.href = stylesheet;
      document.head.append(link);
      guardKeys(app);
      addEventListener("click", (event) => openLink(app, event), true);
      start(app).catch((error) => {
        setState("failed");
        console.error(error);
      });
    },
  };

  // The container interface (webpack's module federation) by which JupyterLab loads an extension.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["course-slides"] = {
    init: (shared) => void (sharedModules = shared),
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
