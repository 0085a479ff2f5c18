#include "bots/arena/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace serpiente {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// Half the width of a 95% interval, in standard errors that are known exactly.
constexpr double standard_errors_in_margin = 1.96;

/// The same for a standard error that was estimated from few numbers, to within 0.01.
double students_t(int degrees_of_freedom) {
    constexpr std::array first{12.71, 4.30, 3.18, 2.78, 2.57};
    if (degrees_of_freedom <= std::ssize(first))
        return first.at(static_cast<std::size_t>(degrees_of_freedom - 1));
    return standard_errors_in_margin + (2.4 + 3.0 / degrees_of_freedom) / degrees_of_freedom;
}

/// Gauss-Jordan elimination, in place. The matrix must be positive definite.
Matrix inverse(Matrix m) {
    for (std::size_t pivot = 0; pivot < m.size(); ++pivot) {
        const double divisor = std::exchange(m[pivot][pivot], 1);
        for (double& value : m[pivot]) value /= divisor;
        for (std::size_t row = 0; row < m.size(); ++row) {
            if (row == pivot) continue;
            const double factor = std::exchange(m[row][pivot], 0);
            for (std::size_t column = 0; column < m.size(); ++column)
                m[row][column] -= factor * m[pivot][column];
        }
    }
    return m;
}

double mean_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// The chance of finishing ahead, for a strength that is this much the greater.
double chance_ahead(double lead) { return 1 / (1 + std::exp(-lead)); }

/// How the log-likelihood of the games changes with each bot's strength, and how fast that changes.
struct Slopes {
    std::vector<double> gradient;
    Matrix information;
};

Slopes slopes_at(const std::vector<double>& strengths, const HeadToHeadTable& head_to_head,
                 double weight) {
    const std::size_t bots = strengths.size();
    Slopes slopes{std::vector<double>(bots), Matrix(bots, std::vector<double>(bots))};
    for (std::size_t bot = 0; bot < bots; ++bot) {
        // Each is given one draw with an average bot, so that winning every game has a rating too.
        const double against_average = chance_ahead(strengths[bot]);
        slopes.gradient[bot] = 0.5 - against_average;
        slopes.information[bot][bot] = against_average * (1 - against_average);
        for (std::size_t other = 0; other < bots; ++other) {
            const auto [ahead, level, behind] = head_to_head[bot][other];
            const double games = weight * (ahead + level + behind);
            const double chance = chance_ahead(strengths[bot] - strengths[other]);
            slopes.gradient[bot] += weight * (ahead + level / 2.0) - games * chance;
            slopes.information[bot][bot] += games * chance * (1 - chance);
            slopes.information[bot][other] -= games * chance * (1 - chance);
        }
    }
    return slopes;
}

}  // namespace

std::optional<double> SampleMean::margin() const {
    if (count < 2) return std::nullopt;
    const double variance = std::max(squares - sum * mean(), 0.0) / (count - 1);
    return students_t(count - 1) * std::sqrt(variance / count);
}

std::vector<Rating> rate(const HeadToHeadTable& head_to_head, std::size_t bots_per_game) {
    constexpr int newton_steps = 60;
    constexpr double points_per_strength = 400 / std::numbers::ln10;
    // The pairs of one game are not independent. Among k equal bots, the number that one finishes
    // ahead of has a variance of (k² - 1)/12, where independent pairs would give (k - 1)/4.
    const double weight = 3 / (static_cast<double>(bots_per_game) + 1);

    std::vector<double> strengths(head_to_head.size());
    Matrix covariance;
    for (int step = 0; step < newton_steps; ++step) {
        const auto [gradient, information] = slopes_at(strengths, head_to_head, weight);
        covariance = inverse(information);
        std::vector<double> change;
        for (const auto& row : covariance)
            change.push_back(std::inner_product(row.begin(), row.end(), gradient.begin(), 0.0));
        // A long step could overshoot, so no strength changes by more than 1.
        const auto [least, most] = std::ranges::minmax(change);
        for (std::size_t bot = 0; bot < strengths.size(); ++bot)
            strengths[bot] += change[bot] / std::max({1.0, most, -least});
    }

    // Only differences mean anything, so each rating is measured from the mean of them all.
    std::vector<double> row_means;
    for (const auto& row : covariance) row_means.push_back(mean_of(row));
    std::vector<Rating> ratings;
    for (std::size_t bot = 0; bot < strengths.size(); ++bot) {
        const double variance = covariance[bot][bot] - 2 * row_means[bot] + mean_of(row_means);
        ratings.push_back(
            {Rating::average + points_per_strength * (strengths[bot] - mean_of(strengths)),
             standard_errors_in_margin * points_per_strength * std::sqrt(std::max(variance, 0.0))});
    }
    return ratings;
}

double chance_if_equal(HeadToHead head_to_head) {
    const int games = head_to_head.ahead + head_to_head.behind;
    double log_chance = -games * std::numbers::ln2;  // Of being ahead in exactly `wins` of them.
    double tail = 0;
    for (int wins = 0; wins <= std::min(head_to_head.ahead, head_to_head.behind); ++wins) {
        if (wins > 0) log_chance += std::log(static_cast<double>(games - wins + 1) / wins);
        tail += std::exp(log_chance);
    }
    return std::min(2 * tail, 1.0);
}

std::vector<Difference> find_differences(const HeadToHeadTable& head_to_head) {
    std::vector<Difference> differences;
    for (std::size_t first = 0; first < head_to_head.size(); ++first) {
        for (std::size_t second = first + 1; second < head_to_head.size(); ++second) {
            const bool first_leads =
                head_to_head[first][second].ahead >= head_to_head[first][second].behind;
            const auto [better, worse] =
                first_leads ? std::pair(first, second) : std::pair(second, first);
            const HeadToHead pair = head_to_head[better][worse];
            differences.push_back({better, worse, pair, chance_if_equal(pair)});
        }
    }
    std::ranges::stable_sort(differences, {}, &Difference::p);
    double highest = 0;
    for (std::size_t pairs_left = differences.size(); Difference & difference : differences) {
        highest = std::max(highest, difference.p * static_cast<double>(pairs_left--));
        difference.p = std::min(highest, 1.0);
    }
    return differences;
}

}  // namespace serpiente
