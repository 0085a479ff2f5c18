// The normal rival is sound and no more. It keeps an escape, stays off cells that another head
// could enter, and steps back from being boxed in at close quarters. Otherwise it runs for the
// nearest item, even if someone else will get there first. It never attacks.

#include "pilot/rival.hpp"
#include "pilot/territory.hpp"

namespace serpiente {
namespace {

class NormalRival final : public Rival {
public:
    using Rival::Rival;

private:
    // Marks, from the gravest matter down. A trap is certain, and a meeting is not.
    static constexpr int trapped = -100'000;
    static constexpr int head_on = -10'000;
    static constexpr int in_peril = -10;  // For each per cent.
    static constexpr int towards_meal = 1;

    static constexpr int elbow_room = 20;               // Cells that it wants to be sure of.
    static constexpr std::size_t close_quarters = 200;  // Cells that it shares out to check that.

    void look(Future& future) override {
        to_meal_ = gives_way(future, 1) ? Direction::none : way_to_meal(future);
    }

    int mark(Future& future, Stride move) override {
        const View& view = future.view();
        const auto self = static_cast<std::size_t>(view.index());
        Commands commands{};
        commands[self] = move.direction;
        const Claim claim = territory_.divide(future, commands, close_quarters)[self];
        int mark = in_peril * claim.shortfall(elbow_room);

        const int room = room_after(future, move);
        if (room < int{sight}) mark += trapped + 20 * room;
        if (future.is_contested(move.cell)) mark += head_on;
        if (move.direction == to_meal_) mark += towards_meal;
        return mark;
    }

    Territory territory_;
    Direction to_meal_ = Direction::none;
};

}  // namespace

std::unique_ptr<Pilot> make_normal_rival(std::uint64_t character) {
    return std::make_unique<NormalRival>(character);
}

}  // namespace serpiente
