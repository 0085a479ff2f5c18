#include <utility>

#include "app/messages.hpp"
#include "app/screens/screens.hpp"
#include "core/error.hpp"

namespace serpiente {
namespace {

class LoadingScreen : public Screen {
public:
    LoadingScreen(Context& shared, Loading loading)
        : Screen(shared),
          loading_(std::move(loading)),
          task_(start_verifying(context.game_reader, 150ms, loading_.read)) {}

    Page page() override {
        return {.title = tr("One moment"),
                .text = tr("Checking a long game…"),
                .hints = {context.hint({Action::back}, tr("Cancel"))}};
    }

    bool poll() override {
        std::shared_ptr<VerifiedGame> game;
        try {
            game = task_.poll().result;
            if (!game) return true;
            context.close();
            loading_.then(game);
        } catch (const Error& error) {
            if (!game) context.close();
            fail(error.what());
        }
        return false;
    }

private:
    void fail(const std::string& cause) {
        if (loading_.otherwise) return loading_.otherwise(cause);
        context.complain(tr("That file cannot be opened."), cause);
    }

    Loading loading_;
    Task<VerifiedGame> task_;
};

}  // namespace

std::unique_ptr<Screen> loading_screen(Context& context, Loading loading) {
    return std::make_unique<LoadingScreen>(context, std::move(loading));
}

}  // namespace serpiente
