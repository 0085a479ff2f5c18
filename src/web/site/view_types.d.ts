// The JSON from view.cpp.

interface View {
  gesture: "steer" | "scroll" | "drag";
  spoken: Record<"heading" | "text" | "item" | "value" | "button" | "notice", string>;
  entry: { label: string; text: string; done: string; cancel: string } | null;
  fullscreen: boolean;
  language: string;
  playing: boolean;
  copyByHand: string;
  failure: Record<"title" | "stored" | "unstored" | "button", string>;
  elsewhere: { text: string; button: string };
  style: Record<string, string>;
}
