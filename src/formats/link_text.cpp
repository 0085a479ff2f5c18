#include "formats/link_text.hpp"

#include <fmt/format.h>
#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

#include "formats/link_phrases.hpp"
#include "formats/maze_file.hpp"

// stb_image_write.h defines this for the sake of PNG, but does not declare it.
extern "C" unsigned char* stbi_zlib_compress(unsigned char* bytes, int size, int* packed_size,
                                             int effort);

namespace serpiente {
namespace {

/// Between two of these codes, bytes stand for themselves. That is for letters beyond ASCII.
constexpr char literal_mark = 0;

/// What each code stands for: nothing, the characters of ASCII, the phrases, and 00 to 99.
const std::vector<std::string>& code_book() {
    static const auto book = [] {
        std::vector<std::string> entries{"", "\n"};
        for (char character = ' '; character <= '~'; ++character)
            entries.emplace_back(1, character);
        entries.insert(entries.end(), link_phrases.begin(), link_phrases.end());
        for (int number = 0; number < 100; ++number)
            entries.push_back(fmt::format("{:02}", number));
        return entries;
    }();
    return book;
}

/// The code of the longest entry that a text begins with, or else the mark.
std::size_t longest_code(std::string_view text) {
    const std::vector<std::string>& book = code_book();
    std::size_t best = literal_mark;
    for (std::size_t code = 1; code < book.size(); ++code) {
        if (book[code].front() != text.front() || book[code].size() <= book[best].size()) continue;
        if (text.starts_with(book[code])) best = code;
    }
    return best;
}

std::string to_codes(std::string_view text) {
    std::string codes;
    for (bool literal = false; !text.empty();) {
        const std::size_t code = longest_code(text);
        if (std::exchange(literal, code == literal_mark) != (code == literal_mark))
            codes += literal_mark;
        codes += literal ? text.front() : static_cast<char>(code);
        text.remove_prefix(literal ? 1 : code_book()[code].size());
    }
    return codes;
}

std::string from_codes(std::string_view codes) {
    std::string text;
    for (bool literal = false; const char code : codes) {
        if (code == literal_mark) {
            literal = !literal;
        } else if (literal) {
            text += code;
        } else {
            text += code_book()[static_cast<unsigned char>(code)];
        }
        if (text.size() > max_maze_bytes) throw Error(too_large_for_link());
    }
    return text;
}

std::vector<unsigned char> deflate_codes(const std::string& codes) {
    constexpr int effort = 32;
    std::vector<unsigned char> bytes(codes.begin(), codes.end());
    int size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> packed(
        stbi_zlib_compress(bytes.data(), static_cast<int>(bytes.size()), &size, effort), std::free);
    if (!packed) throw std::bad_alloc();
    return {packed.get() + 2, packed.get() + size - 4};  // Without zlib's header and checksum.
}

/// It never writes more than `size` bytes, whatever `packed` asks for.
std::string inflate_codes(std::string packed, std::size_t size) {
    packed.append(4, '\0');  // stb refuses data that ends where zlib's checksum would begin.
    std::string codes(size, '\0');
    const int written = stbi_zlib_decode_noheader_buffer(
        codes.data(), static_cast<int>(size), packed.data(), static_cast<int>(packed.size()));
    if (std::cmp_not_equal(written, size)) throw Error(damaged_link());
    return codes;
}

}  // namespace

void write_link_text(BitWriter& bits, std::string_view text) {
    const std::string codes = to_codes(text);
    if (std::max(text.size(), codes.size()) > max_maze_bytes) throw Error(too_large_for_link());
    const std::vector<unsigned char> packed = deflate_codes(codes);
    bits.number(codes.size());
    bits.number(packed.size());
    for (const unsigned char byte : packed) bits.bits(byte, 8);
}

std::string read_link_text(BitReader& bits) {
    const std::size_t size = bits.number(max_maze_bytes);
    std::string packed;
    for (std::size_t left = bits.number(max_maze_bytes); left > 0; --left)
        packed += static_cast<char>(bits.bits(8));
    return from_codes(inflate_codes(std::move(packed), size));
}

}  // namespace serpiente
