// Makes the browser's Back pause a game, close a dialog or leave a screen. Only on the title screen
// does it leave the site.
//
// The history has an entry for each Back that the game could take, and each entry's state is its
// depth. A browser skips entries that a page adds without being touched, so they are added as the
// player goes in, with one to spare, and not again as each is used.

/** The top one of the dialogs that can be closed without ending the visit. */
function openDialog() {
  const dialogs = document.querySelectorAll("dialog[open]:not(#elsewhere, #failure)");
  return /** @type {HTMLDialogElement | undefined} */ ([...dialogs].at(-1));
}

/** @param {Game} game */
export function listenToBack(game) {
  /** @type {number} */
  let depth = history.state?.depth ?? 0; // After a reload, the old entries are still there.
  let address = location.href;
  let unwinding = false;
  let touched = true; // Since the last Back.
  history.replaceState({ depth }, "");

  function keepHistory() {
    address = location.href;
    if (unwinding) return;
    const needed = game.ask("depth") + Number(Boolean(openDialog()));
    if (needed === 0 && depth > 0) {
      unwinding = true;
      history.go(-depth);
    } else if (needed > 0) {
      while (depth < (touched ? needed + 1 : 1)) history.pushState({ depth: ++depth }, "");
    }
  }

  function goBack() {
    touched = false;
    const dialog = openDialog();
    if (!dialog) game.send("go_back");
    else if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  }

  addEventListener("popstate", ({ state }) => {
    const before = depth;
    // An entry with no state is a link that was just opened. It replaces one of the same address.
    depth = state?.depth ?? before + Number(location.href !== address);
    history.replaceState({ depth }, "");
    if (depth < before && !unwinding) goBack();
    unwinding = false;
    setTimeout(keepHistory); // Not before such a link has opened its screen.
  });
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, () => (touched = true), { capture: true });
  document.addEventListener("close", keepHistory, { capture: true });
  game.afterEachCall(keepHistory);
}
