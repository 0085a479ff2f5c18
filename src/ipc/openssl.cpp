#ifdef SERPIENTE_TLS

#include "ipc/openssl.hpp"

#include <dlfcn.h>

#include <string>

#include "core/error.hpp"

namespace serpiente {
namespace {

/// The library's file, in the version that matches the headers.
std::string openssl_file() {
#ifdef OPENSSL_SHLIB_VERSION
    const std::string version = std::to_string(OPENSSL_SHLIB_VERSION);
#else
    const std::string version = SHLIB_VERSION_NUMBER;
#endif
#ifdef __APPLE__
    return "libssl." + version + ".dylib";
#else
    return "libssl.so." + version;
#endif
}

/// Looks where the system keeps its libraries, and then where the build found this one.
void* load_openssl() {
    const std::string file = openssl_file();
    for (const std::string& path : {file, SERPIENTE_OPENSSL_FOLDER "/" + file}) {
        if (void* library = dlopen(path.c_str(), RTLD_NOW)) return library;
    }
    throw Error("https:// needs OpenSSL, and " + file +
                " cannot be loaded; install it, or give the server's http:// address");
}

}  // namespace

OpenSsl::Function::Function(const char* name) {
    static void* const library = load_openssl();
    address = dlsym(library, name);
    if (address == nullptr)
        throw Error("https:// needs OpenSSL, and " + openssl_file() + " lacks " + name);
}

const OpenSsl& openssl() {
    static const OpenSsl functions;
    return functions;
}

}  // namespace serpiente

#endif
