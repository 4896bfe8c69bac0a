// A board that another place hands over for a hint. Its digits stay out of the address, which names
// the game, and which a reload must be able to open without entering them again.
import { useEffect } from "preact/hooks";
import { advance } from "./hints";
import type { Session } from "./session";

let handed: { address: string; entries: string } | undefined;

/** Goes to a game, and starts it again from these digits. */
export function playFrom(address: string, entries: string): void {
  handed = { address, entries };
  location.hash = address;
}

export function useHandover(session: Session | undefined): void {
  useEffect(() => {
    if (!session || handed?.address !== session.address) return;
    void session.startFrom(handed.entries).then(() => advance(session));
    handed = undefined;
  }, [session]);
  // If the player leaves before the game has opened, a later visit must not be taken for this one.
  useEffect(() => () => (handed = undefined), []);
}
