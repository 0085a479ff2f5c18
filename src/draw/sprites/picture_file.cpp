#include "draw/sprites/picture_file.hpp"

#include "core/error.hpp"
#include "formats/text.hpp"

namespace serpiente {
namespace {

constexpr int max_jpeg_scans = 100;

/// Each scan of a JPEG is a pass over the whole image, yet may take only ten bytes of the file.
int count_jpeg_scans(std::string_view bytes) {
    constexpr std::string_view start_of_scan("\xFF\xDA\x00", 3);
    if (!bytes.starts_with('\xFF')) return 0;
    int scans = 0;
    for (auto at = bytes.find(start_of_scan); at != std::string_view::npos;
         at = bytes.find(start_of_scan, at + 1))
        ++scans;
    return scans;
}

}  // namespace

Point picture_size(std::string_view bytes, std::string_view source) {
    if (const auto size = image_size(bytes)) return *size;
    throw Error(located(source, 0,
                        translatable("this is not a PNG or JPEG image, or it is far too large")));
}

Image decode_picture(std::string_view bytes, std::string_view source) {
    if (count_jpeg_scans(bytes) > max_jpeg_scans) {
        throw Error(
            located(source, 0,
                    translatable("this JPEG has more than 100 scans; save it again, or as a PNG")));
    }
    auto image = decode_image(bytes);
    if (!image)
        throw Error(located(source, 0, translatable("the image is damaged; save it again")));
    return std::move(*image);
}

}  // namespace serpiente
