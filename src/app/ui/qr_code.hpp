#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/direction.hpp"

namespace serpiente {

/// A QR code: a square of dark and light cells, which are called modules.
class QrCode {
public:
    /// The smallest code that holds the text, or none if it is too long for any.
    static std::optional<QrCode> of(const std::string& text);

    /// The number of modules along a side.
    [[nodiscard]] int size() const;

    /// All that lies outside the square is light, as the margin that a scanner needs must be.
    [[nodiscard]] bool is_dark(Point module) const;

private:
    QrCode() = default;

    std::vector<std::uint8_t> bytes_;  // In qrcodegen's own form.
};

}  // namespace serpiente
