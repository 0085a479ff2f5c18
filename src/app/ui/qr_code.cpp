#include "app/ui/qr_code.hpp"

#include <qrcodegen.h>

namespace serpiente {

std::optional<QrCode> QrCode::of(const std::string& text) {
    QrCode code;
    code.bytes_.resize(qrcodegen_BUFFER_LEN_MAX);
    std::vector<std::uint8_t> scratch(qrcodegen_BUFFER_LEN_MAX);
    // A screen has no stains or tears, so the code corrects only as many errors as cost no room.
    constexpr bool fill_spare_room = true;
    const bool fits = qrcodegen_encodeText(
        text.c_str(), scratch.data(), code.bytes_.data(), qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
        qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, fill_spare_room);
    if (!fits) return std::nullopt;
    return code;
}

int QrCode::size() const { return qrcodegen_getSize(bytes_.data()); }

bool QrCode::is_dark(Point module) const {
    return qrcodegen_getModule(bytes_.data(), module.x, module.y);
}

}  // namespace serpiente
