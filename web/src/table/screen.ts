/** The one way from the socket to the page. It lets secrets through only to the seat that looks. */

import type { Position } from "../generated/wire";
import { after, type Happening, type Looking, PUBLIC } from "./looking";

interface Outlets {
  /** Must replace at once whatever was drawn for another viewer. */
  show(position: Position): void;
  /** Tells the server. Hiding does not depend on its hearing. */
  look(seat: number | null): void;
  /** For putting away what a seat has been told besides its positions. */
  onLookEnded(): void;
}

export class Screen {
  private state = PUBLIC;
  /** The newest position as everybody may see it, with the whole log. */
  private forAll?: Position;

  constructor(private readonly outlets: Outlets) {}

  get looking(): Looking {
    return this.state;
  }

  receive(received: Position): void {
    const { public: instead, ...position } = received;
    const open = instead ? { ...position, ...instead, viewer: null, guide: null } : position;
    const log = [...(this.forAll?.log.slice(0, open.log_start) ?? []), ...open.log];
    // A device with one seat has nobody to hide from, and is sent nothing for it.
    this.forAll = open.viewer === null ? { ...open, log_start: 0, log, fresh: 0 } : undefined;

    const viewer = instead ? position.viewer : null;
    const hasEnded = this.move({ type: "position", viewer, isWhole: position.log_start === 0 });
    if (this.state.stage === "private") this.outlets.show(position);
    else this.outlets.show(hasEnded ? { ...open, log_start: 0, log } : open);
  }

  handle(happening: Exclude<Happening, { type: "position" }>): void {
    const wasAsked = this.isAsked;
    if (this.move(happening) && this.forAll) this.outlets.show(this.forAll);
    if (happening.type === "take") this.outlets.look(happening.seat);
    else if (wasAsked && !this.isAsked) this.outlets.look(null);
  }

  private get isAsked(): boolean {
    return this.state.stage === "taken" || this.state.stage === "private";
  }

  /** Returns whether that has ended a look. */
  private move(happening: Happening): boolean {
    const before = this.state;
    this.state = after(before, happening);
    const hasEnded = before.stage === "private" && this.state.stage !== "private";
    if (hasEnded) this.outlets.onLookEnded();
    return hasEnded;
  }
}
