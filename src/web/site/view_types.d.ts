// The JSON from view.cpp.

/** An Element of element.hpp. */
interface WantedElement {
  tag: string;
  text: string;
  attributes: Record<string, string>;
  children: WantedElement[];
}

interface View {
  spoken: {
    heading: string;
    text: string;
    notice: string;
    elements: WantedElement;
    aboutBoard: boolean;
    usesTab: boolean;
  };
  entry: { label: string; text: string; done: string; cancel: string } | null;
  fullscreen: boolean;
  language: string;
  /** The link of the room that the player is in, or "". */
  room: string;
  playing: boolean;
  copyByHand: string;
  failure: Record<"title" | "stored" | "unstored" | "button", string>;
  elsewhere: { text: string; button: string };
  style: Record<string, string>;
}
