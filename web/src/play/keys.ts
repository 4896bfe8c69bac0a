// The keyboard, wherever on the page its focus is.
import { COLOURS, typedDigit } from "../parts/keypad";
import { advance } from "./hints";
import type { Session } from "./session";

function actionOf(event: KeyboardEvent, session: Session): (() => void) | undefined {
  const [key, typed] = [event.key.toLowerCase(), typedDigit(event, session.description.symbols)];
  const mode = session.mode.value;
  if (typed) {
    const other = mode === "digit" ? session.noteMode : "digit";
    const meant = event.ctrlKey ? "corner" : typed.isShifted ? other : mode;
    return meant === "colour" && typed.digit > COLOURS
      ? undefined
      : () => session.enter(typed.digit, meant);
  }
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") return undefined;
    return () => session.travel(key === "z" && !event.shiftKey ? -1 : 1);
  }
  if (key === "?") return () => advance(session);
  if (key === "escape") return () => (session.told.value = undefined);
  // A button that was reached by Tab is pressed by Space.
  if (key === " " && !(event.target as Element).closest("button, summary"))
    return () => session.setMode(mode === "digit" ? session.noteMode : "digit");
  return undefined;
}

export function press(event: KeyboardEvent, session: Session): void {
  if (session.isPaused.value || (event.target as Element).closest("select, .step")) return;
  session.selection.steer(event, session.description);
  const action = actionOf(event, session);
  if (action) event.preventDefault();
  action?.();
}
