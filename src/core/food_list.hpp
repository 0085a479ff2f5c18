#pragma once

#include <cstddef>
#include <vector>

#include "core/plan.hpp"

namespace serpiente {

/// The top left cell of each food, oldest first. Finding, adding or removing one takes constant
/// time and allocates nothing, because this is a linked list with a node ready for every cell.
class FoodList {
public:
    class Iterator {
    public:
        using value_type = Cell;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(const FoodList& list, Cell cell) : list_(&list), cell_(cell) {}

        Cell operator*() const { return cell_; }
        Iterator& operator++() {
            cell_ = list_->nodes_[cell_].newer;
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        friend bool operator==(const Iterator&, const Iterator&) = default;

    private:
        const FoodList* list_ = nullptr;
        Cell cell_ = 0;
    };

    explicit FoodList(Cell cell_count) : nodes_(cell_count + 1), end_(cell_count) {
        nodes_[end_] = {end_, end_};
    }

    [[nodiscard]] Iterator begin() const { return {*this, front()}; }
    [[nodiscard]] Iterator end() const { return {*this, end_}; }
    [[nodiscard]] Cell front() const { return nodes_[end_].newer; }
    [[nodiscard]] Cell back() const { return nodes_[end_].older; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool contains(Cell cell) const { return nodes_[cell].newer != unlisted; }

    /// The cell must not be in the list.
    void push_back(Cell cell) {
        nodes_[cell] = {back(), end_};
        nodes_[back()].newer = cell;
        nodes_[end_].older = cell;
        ++size_;
    }

    /// The cell must be in the list.
    void erase(Cell cell) {
        const auto [older, newer] = nodes_[cell];
        nodes_[older].newer = newer;
        nodes_[newer].older = older;
        nodes_[cell] = {};
        --size_;
    }

private:
    static constexpr Cell unlisted = ~Cell{0};

    struct Node {
        Cell older = unlisted;
        Cell newer = unlisted;
    };

    std::vector<Node> nodes_;
    Cell end_;  // One more node, which joins the two ends of the list into a ring.
    std::size_t size_ = 0;
};

}  // namespace serpiente
