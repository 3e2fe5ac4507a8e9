// Shows one state of each trace. The keys move through the trace that was last used.
let active;
for (const trace of document.querySelectorAll(".trace")) {
  const buttons = [...trace.querySelectorAll("button")];
  const states = [...trace.querySelectorAll("article")];
  const view = {
    at: 0,
    last: states.length - 1,
    show(index) {
      states[this.at].hidden = true;
      buttons[this.at].removeAttribute("aria-current");
      this.at = Math.max(0, Math.min(this.last, index));
      states[this.at].hidden = false;
      buttons[this.at].setAttribute("aria-current", "step");
      return buttons[this.at];
    },
  };
  states.forEach(state => (state.hidden = true));
  buttons.forEach((button, index) => (button.onclick = () => (active = view).show(index)));
  view.show(view.last);
  active ??= view;
}
addEventListener("keydown", event => {
  if (!active || event.altKey || event.ctrlKey || event.metaKey) return;
  const { at, last } = active;
  const moves = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: last };
  // Up and down scroll the page until a step has the focus.
  const scrolls = /Up|Down/.test(event.key) && event.target.tagName !== "BUTTON";
  if (event.key in moves && !scrolls) {
    event.preventDefault();
    active.show(moves[event.key]).focus();
  }
});
