#include "bots/built_in_bot.hpp"

#include "formats/enum_names.hpp"

namespace serpiente {
namespace {

/// It has no time limit, so that its games are the same on any machine.
class BuiltInBot final : public Bot {
public:
    BuiltInBot(std::string name, std::string kind) : Bot(std::move(name)), kind_(std::move(kind)) {}

    void begin_game(const GameHeader&, const Bots&, SnakeId snake) override {
        if (kind_ == "autopilot") {
            pilot_ = make_autopilot();
        } else if (kind_ == "greedy") {
            pilot_ = make_greedy();
        } else {
            pilot_ = make_rival(parse_strength(kind_), snake);
        }
    }

private:
    BotAnswer answer(const PlayerView& view) override { return {pilot_->steer(view)}; }

    std::string kind_;
    std::unique_ptr<Pilot> pilot_;
};

}  // namespace

std::shared_ptr<Bot> make_built_in_bot(std::string name, std::string kind) {
    return std::make_shared<BuiltInBot>(std::move(name), std::move(kind));
}

}  // namespace serpiente
