// The buttons, slider and keys that move through a view.
/* global byId, element */
/* exported Transport */

/**
 * @typedef {object} View Something to step through.
 * @property {number} place From 0 to `length`.
 * @property {number} length
 * @property {number} stepMs How long playing rests on each place, if there is time.
 * @property {boolean} [isLogarithmic] Undefined if the view has no use for a log scale.
 * @property {{place: number, colour: string, note: string}[]} [marks] Dots over the slider.
 * @property {(palette: Palette) => void} fit Prepares to draw at the present width.
 * @property {() => string} show Draws `place`, and says it in words.
 */

/** The slider has at most this many stops. The buttons and keys reach every place between them. */
const SLIDER_STOPS = 1000;
/** Playing takes at most as long as this many steps. */
const MOST_SLOW_STEPS = 70;
const LONG_STEPS = 50;

class Transport {
  #slider = /** @type {HTMLInputElement} */ (byId("slider"));
  #logarithmic = /** @type {HTMLInputElement} */ (byId("logarithmic"));
  /** @type {View} */
  #view = { place: 0, length: 0, stepMs: 0, fit() {}, show: () => "" };
  /** The pending animation frame; 0 while paused. */
  #animation = 0;
  /** Whether the focus came to its control by the Tab key. Space then works that control. */
  #hasTabbed = false;

  constructor() {
    byId("play").addEventListener("click", () => this.togglePlay());
    byId("back").addEventListener("click", () => this.seek(this.#view.place - 1));
    byId("forward").addEventListener("click", () => this.seek(this.#view.place + 1));
    this.#slider.addEventListener("input", () => this.seek(this.#placeAt(this.#slider.valueAsNumber / this.#stops())));
    this.#logarithmic.addEventListener("change", () => {
      this.#view.isLogarithmic = this.#logarithmic.checked;
      this.load(this.#view);
    });
    addEventListener("pointerdown", () => (this.#hasTabbed = false));
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {View} view */
  load(view) {
    this.#view = view;
    this.#slider.max = String(this.#stops());
    this.#logarithmic.checked = view.isLogarithmic ?? false;
    byId("scale").hidden = view.isLogarithmic === undefined;
    const dots = (view.marks ?? []).map(({ place, colour, note }, index, marks) => {
      const [dot, share] = [element("span"), this.#shareOf(place)];
      const crowd = marks.slice(0, index).filter((other) => Math.abs(this.#shareOf(other.place) - share) < 0.01).length;
      dot.title = note;
      Object.assign(dot.style, { left: `${share * 100}%`, bottom: `${Math.min(crowd, 4) * 3}px`, background: colour });
      return dot;
    });
    byId("finishes").replaceChildren(...dots);
    this.seek(view.place);
  }

  /** @param {number} place */
  seek(place) {
    this.#pause();
    this.#show(place);
  }

  togglePlay() {
    if (this.#animation) return this.#pause();
    const { place, length, stepMs } = this.#view;
    const from = place === length ? 0 : this.#shareOf(place);
    const [began, duration] = [performance.now(), stepMs * Math.min(Math.max(length, 1), MOST_SLOW_STEPS)];
    const advance = () => {
      this.#show(this.#placeAt(from + (performance.now() - began) / duration));
      if (this.#view.place === length) this.#pause();
      else this.#animation = requestAnimationFrame(advance);
    };
    byId("play").textContent = "Pause";
    advance();
  }

  #stops() {
    return this.#view.isLogarithmic ? SLIDER_STOPS : Math.min(this.#view.length, SLIDER_STOPS);
  }

  /** How far along the slider a place is, from 0 to 1. @param {number} place */
  #shareOf(place) {
    const { length, isLogarithmic } = this.#view;
    return (isLogarithmic ? Math.log1p(place) / Math.log1p(length) : place / length) || 0;
  }

  /** @param {number} share */
  #placeAt(share) {
    const { length, isLogarithmic } = this.#view;
    return Math.round(isLogarithmic ? (length + 1) ** share - 1 : length * share) || 0;
  }

  /** @param {number} place */
  #show(place) {
    const view = this.#view;
    view.place = Math.max(0, Math.min(place, view.length));
    const words = view.show();
    this.#slider.value = String(Math.round(this.#shareOf(view.place) * this.#stops()));
    this.#slider.setAttribute("aria-valuetext", words);
    byId("position").textContent = words;
  }

  #pause() {
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    byId("play").textContent = "Play";
  }

  /** Takes its keys while the replay is on screen. @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey } = event;
    this.#hasTabbed ||= key === "Tab";
    const { top, bottom } = byId("replay").getBoundingClientRect();
    const focus = /** @type {Element} */ (event.target);
    const isTaken = key === " " ? this.#hasTabbed && focus.matches("select, button, [type=checkbox]") : focus.matches("#figures");
    if (top >= innerHeight || bottom <= 0 || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;

    const { place, length } = this.#view;
    /** @param {number} way */
    const step = (way) => {
      const far = shiftKey ? Math.abs(this.#placeAt(this.#shareOf(place) + way / LONG_STEPS) - place) : 0;
      this.seek(place + way * Math.max(far, shiftKey ? 5 : 1));
    };
    if (key === " ") this.togglePlay();
    else if (key === "ArrowLeft") step(-1);
    else if (key === "ArrowRight") step(1);
    else if (key === "Home") this.seek(0);
    else if (key === "End") this.seek(length);
    else return;
    event.preventDefault();
  }
}
