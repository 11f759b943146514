// Shows HTML made in Python, and reports each click on a [data-act] element.
// All its text comes from Python, where it can be translated. screen.py describes the models.
// Inside a [data-group], one element is a tab stop and the arrow keys reach the others.

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function centre(element) {
  const box = (element.querySelector(".sg-hit") ?? element).getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

// The nearest element of the group in a direction. Being off to one side counts four times over.
function neighbour(element, [dx, dy]) {
  const group = element.closest("[data-group]");
  const [x, y] = centre(element);
  let best = null;
  let least = Infinity;
  for (const other of group?.querySelectorAll("[data-act]") ?? []) {
    const [ox, oy] = centre(other);
    const ahead = (ox - x) * dx + (oy - y) * dy;
    const aside = Math.abs((ox - x) * dy) + Math.abs((oy - y) * dx);
    if (ahead > 1 && ahead + 4 * aside < least) [best, least] = [other, ahead + 4 * aside];
  }
  return best;
}

function focus(element) {
  const group = element.closest("[data-group]");
  group?.querySelector("[data-act][tabindex='0']")?.setAttribute("tabindex", "-1");
  element.setAttribute("tabindex", "0");
  element.focus({ preventScroll: true });
}

const hasModifier = (event) => event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;

async function render({ model: script, el }) {
  const [model, fallback] = await Promise.all(
    ["screen_id", "fallback_id"].map((id) => script.widget_manager.get_model(script.get(id))),
  );
  const page = el.appendChild(document.createElement("div"));
  const announcer = el.appendChild(document.createElement("div"));
  page.className = "sg-screen";
  page.tabIndex = -1;
  announcer.className = "sg-announcer";
  announcer.setAttribute("aria-live", "polite");
  let timer;
  let last = {}; // what had the focus, to give it back after a redraw

  function send(element) {
    if (element.getAttribute("aria-disabled") === "true") return;
    model.send({ act: element.dataset.act, text: element.value ?? "" });
  }

  function find(attribute, value) {
    return [...page.querySelectorAll(`[data-${attribute}]`)].find(
      (element) => element.dataset[attribute] === value,
    );
  }

  function draw() {
    const active = document.activeElement;
    const focused = page.contains(active);
    if (focused && active.dataset.act) {
      last = { act: active.dataset.act, group: active.closest("[data-group]")?.dataset.group };
    }
    const scrolls = [...page.querySelectorAll(".sg-scroll")].map((s) => [s.scrollLeft, s.scrollTop]);
    page.innerHTML = model.get("html");
    page.querySelectorAll(".sg-scroll").forEach((s, i) => s.scrollTo(...(scrolls[i] ?? [0, 0])));
    for (const group of page.querySelectorAll("[data-group]")) {
      const stop = group.querySelector(".sg-selected[data-act]") ?? group.querySelector("[data-act]");
      stop?.setAttribute("tabindex", "0");
    }
    if (focused) {
      const same = find("act", last.act) ?? find("group", last.group)?.querySelector("[data-act]");
      if (same) focus(same);
      else page.focus({ preventScroll: true });
    }
    announcer.textContent = page.querySelector("[data-say]")?.textContent ?? "";
    clearTimeout(timer);
    const later = page.querySelector("[data-after]");
    if (later) {
      timer = setTimeout(() => model.send({ act: later.dataset.later }), +later.dataset.after);
    }
  }

  page.addEventListener("click", (event) => {
    const target = event.target.closest("[data-act]");
    if (!target || target.tagName === "INPUT") return;
    // The browser turns Shift+Enter on a button into a click. Those keys are the notebook's.
    if (event.detail === 0 && hasModifier(event)) return;
    focus(target);
    send(target);
  });

  // Every key that is not used here goes on to the notebook, such as Shift+Enter and Ctrl+S.
  page.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    // In JupyterLab, the nearest ancestor that takes the focus is the widget's cell.
    if (event.key === "Escape") el.closest("[tabindex]")?.focus({ preventScroll: true });
    const target = event.target.closest("[data-act]");
    const presses = event.key === "Enter" || (event.key === " " && target?.tagName !== "INPUT");
    if (presses && target) {
      event.preventDefault();
      send(target);
    } else if (event.key in ARROWS && target?.closest("[data-group]")) {
      event.preventDefault();
      const next = neighbour(target, ARROWS[event.key]);
      if (next) focus(next);
    } else if (!(presses && event.target.matches("summary, button, a"))) {
      return;
    }
    event.stopPropagation();
  });

  model.on("change:html", draw);
  draw();
  fallback.set("value", ""); // not saved to the kernel, so a reloaded page has the picture again
  return () => {
    clearTimeout(timer);
    model.off("change:html", draw);
  };
}

export default { render };
