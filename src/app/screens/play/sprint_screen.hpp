#pragma once

#include "app/screens/play/solo_screen.hpp"

namespace serpiente {

/// A race to a goal against the clock. Its splits are taken against the ghost that it was asked to
/// race or, if there is none, against the player's best game of the table.
class SprintScreen : public SoloScreen {
public:
    using SoloScreen::SoloScreen;

    bool update() override;
    void start() override;

protected:
    void describe_prompt(PromptCard& card) const override;
    void describe_result(Page& page, ResultCard& card) const override;

private:
    bool load_best();
    [[nodiscard]] bool wants_best_seed() const;

    std::string best_file_;  // Of the game that is in `best_`, or on its way there.
    Task<VerifiedGame> loading_;
    std::shared_ptr<VerifiedGame> best_;
};

}  // namespace serpiente
