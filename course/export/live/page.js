// What the browser edition adds to JupyterLite: a bar that shows progress and offers a download,
// a first run of each lesson, a save after each edit, and the record of passes.

const PROGRESS = "progress.json";
const PASS_CHANNEL = "course.pass"; // see course/learner/progress.py
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const SAVE_DELAY = 500; // milliseconds after the last change

const words = JSON.parse(document.getElementById("course-messages").textContent);
const bar = document.querySelector(".course-bar");
const [progress, status, notice, button] = bar.children;
notice.textContent = words.kept;
button.textContent = words.download;
status.textContent = words.loading;

while (!window.jupyterapp) await new Promise(resolve => setTimeout(resolve, 50));
const app = window.jupyterapp;
const contents = app.serviceManager.contents;
const states = new WeakMap(); // for each notebook, what the bar shows while it is in front

function drawBar() {
  const { text = "", busy = false, done } = states.get(app.shell.currentWidget ?? {}) ?? {};
  status.textContent = text;
  progress.hidden = !busy;
  if (done === undefined) progress.removeAttribute("value");
  else progress.value = done;
}

function show(panel, state = {}) {
  states.set(panel, state);
  if (!panel.isDisposed) panel.toggleClass("course-starting", Boolean(state.busy));
  drawBar();
}

function showFailure(error) {
  notice.textContent = words.failed.replace("{cause}", () => error.message);
  bar.classList.add("course-failed");
}

// A saved view of a widget would reopen as "model not found", so only its still picture is saved.
const save = contents.save.bind(contents);
contents.save = (path, model) => {
  if (model?.type === "notebook") {
    for (const output of (model.content?.cells ?? []).flatMap(cell => cell.outputs ?? [])) {
      delete output.data?.[WIDGET_VIEW];
    }
  }
  return save(path, model);
};

const sourcesOf = cells => cells.map(cell => [cell.source].flat().join(""));
const currentSources = panel => [...panel.model.cells].map(cell => cell.sharedModel.getSource());

// Return the sources of a notebook's cells as the site has them, or null for a learner's own.
async function shippedSources(path) {
  try {
    const address = `../files/${path.split("/").map(encodeURIComponent).join("/")}`;
    return sourcesOf((await (await fetch(address, { cache: "no-cache" })).json()).cells);
  } catch {
    return null;
  }
}

// A notebook is saved only once it has been edited, so the others follow new versions of the site.
function saveAfterEdits(panel, shipped) {
  const written = sources => JSON.stringify(sources?.filter(source => source.trim()));
  let edited = false;
  let timer;
  panel.model.contentChanged.connect(() => {
    edited ||= written(currentSources(panel)) !== written(shipped);
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (panel.isDisposed) return;
      if (edited) panel.context.save().catch(showFailure);
      else panel.model.dirty = false;
    }, SAVE_DELAY);
  });
}

// Run one cell at a time, so that each still picture stays until its widget is ready. A learner's
// own code is never run unasked: it might not end, and then a reload would not help.
// Returns what the bar says afterwards.
async function runUnchangedCells(panel, shipped) {
  await panel.sessionContext.ready;
  const kernel = panel.sessionContext.session.kernel;
  await kernel.requestExecute({ code: "import course.widgets; del course", silent: true }).done;
  const cells = panel.content.widgets.filter(cell => shipped && cell.model.type === "code");
  for (const [number, cell] of cells.entries()) {
    const source = cell.model.sharedModel.getSource();
    if (!source.trim()) continue;
    if (!shipped.includes(source)) return words.stopped;
    show(panel, { text: words.running, busy: true, done: number / cells.length });
    const reply = await cell.constructor.execute(cell, panel.sessionContext);
    if (reply.content.status !== "ok") break;
  }
  return "";
}

let recording = Promise.resolve(); // passes are written one after another

const contentOf = async path => (await contents.get(path, { content: true })).content;

async function recordPass(id) {
  const exists = (await contentOf("")).some(file => file.name === PROGRESS);
  const text = exists && fflate.strFromU8(await bytesOf(PROGRESS));
  const record = exists ? JSON.parse(text) : { version: 1, passed: {} };
  record.passed[id] ??= new Date().toISOString().replace(/\.\d+Z/, "+00:00");
  const content = JSON.stringify(record, null, 1);
  await contents.save(PROGRESS, { type: "file", format: "text", content });
}

function listenForPasses(panel) {
  const listen = () =>
    panel.sessionContext.session?.kernel?.registerCommTarget(PASS_CHANNEL, (_, message) => {
      recording = recording.then(() => recordPass(message.content.data.id)).catch(showFailure);
    });
  panel.sessionContext.kernelChanged.connect(listen);
  listen();
}

async function bytesOf(path) {
  const { format, content } = await contents.get(path, { content: true });
  if (format === "base64") return fflate.strToU8(atob(content), true);
  return fflate.strToU8(format === "json" ? JSON.stringify(content, null, 1) : content);
}

// Add every file under `folder` to `files`.
async function gather(folder, files) {
  for (const { path, type } of await contentOf(folder)) {
    if (type === "directory") await gather(path, files);
    else files[path] = await bytesOf(path);
  }
  return files;
}

async function download() {
  const open = [...app.shell.widgets("main")].filter(widget => widget.context?.model.dirty);
  await Promise.all([recording, ...open.map(widget => widget.context.save())]);
  const nothingPassed = fflate.strToU8(JSON.stringify({ version: 1, passed: {} }));
  const files = await gather("", { [PROGRESS]: nothingPassed });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([fflate.zipSync(files)], { type: "application/zip" }));
  link.download = "sprague-grundy-lessons.zip";
  link.click();
}

async function prepare(panel) {
  if (!panel?.content?.activeCellChanged || states.has(panel)) return drawBar();
  show(panel, { text: words.loading, busy: true });
  listenForPasses(panel);
  await panel.context.ready;
  const shipped = await shippedSources(panel.context.path);
  saveAfterEdits(panel, shipped);
  // A run is rejected when the learner restarts the kernel or closes the notebook.
  const text = await runUnchangedCells(panel, shipped).catch(() => "");
  show(panel, { text });
}

button.onclick = () => download().catch(showFailure);
app.shell.currentChanged.connect(() => prepare(app.shell.currentWidget));
if (app.shell.currentWidget) prepare(app.shell.currentWidget);
