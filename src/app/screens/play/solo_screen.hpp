#pragma once

#include "app/screens/play/play_screen.hpp"
#include "app/text/translation.hpp"

namespace serpiente {

/// One person playing for a score. The modes that derive from it add to its result.
class SoloScreen : public PlayScreen {
public:
    using PlayScreen::PlayScreen;

protected:
    /// What the result calls the button that leaves it.
    [[nodiscard]] virtual std::string close_label() const { return tr("Menu"); }

    void describe_result(Page& page, ResultCard& card) const override {
        if (round->beats_best() && game().status() != Status::won) page.title = tr("A new best!");
        if (round->assisted()) card.text += ' ' + tr("Played with help, so not ranked.");
        page.items = {again_button(), watch_button(), close_button(close_label())};
        add_hints(page.hints);
    }
};

}  // namespace serpiente
