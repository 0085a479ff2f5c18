#include "app/screens/play/solo_screen.hpp"

namespace serpiente {
namespace {

/// Tries out the maze that is open in the editor, with one key to go back.
class TrialScreen : public SoloScreen {
public:
    using SoloScreen::SoloScreen;

    bool handle(Input input) override {
        if (input.action != Action::secondary) return SoloScreen::handle(input);
        if (!input.repeat) context.navigator.close();
        return true;
    }

private:
    void add_hints(std::vector<Hint>& hints) const override {
        hints.push_back(context.keys.hint({Action::secondary}, tr("Editor")));
    }

    [[nodiscard]] bool offers_sharing() const override { return false; }
    [[nodiscard]] std::string close_label() const override { return tr("Editor"); }
};

}  // namespace

std::unique_ptr<Screen> trial_screen(Context& context, PlayRequest request) {
    return std::make_unique<TrialScreen>(context, std::move(request));
}

}  // namespace serpiente
