#pragma once

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>

namespace serpiente {

/// The functions of OpenSSL that the game calls. Linking the library would cost every start 3 ms
/// and 2 MiB, though few games use https://, so it is loaded on demand.
struct OpenSsl {
    /// Finds a function in the library, and converts to a pointer of any type.
    struct Function {
        explicit Function(const char* name);

        template <typename Type>
        operator Type*() const {  // NOLINT(google-explicit-constructor)
            return reinterpret_cast<Type*>(address);
        }

        void* address;
    };

// Declares a member with the name and the type of one of OpenSSL's functions.
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define OPENSSL_FUNCTION(name) decltype(&::name) name = Function(#name)

    OPENSSL_FUNCTION(ERR_clear_error);
    OPENSSL_FUNCTION(ERR_get_error);
    OPENSSL_FUNCTION(ERR_reason_error_string);
    OPENSSL_FUNCTION(SSL_CTX_new);
    OPENSSL_FUNCTION(SSL_CTX_set_default_verify_paths);
    OPENSSL_FUNCTION(SSL_connect);
    OPENSSL_FUNCTION(SSL_ctrl);
    OPENSSL_FUNCTION(SSL_free);
    OPENSSL_FUNCTION(SSL_get0_param);
    OPENSSL_FUNCTION(SSL_get_error);
    OPENSSL_FUNCTION(SSL_new);
    OPENSSL_FUNCTION(SSL_read_ex);
    OPENSSL_FUNCTION(SSL_set_fd);
    OPENSSL_FUNCTION(SSL_set_verify);
    OPENSSL_FUNCTION(SSL_write_ex);
    OPENSSL_FUNCTION(TLS_client_method);
    OPENSSL_FUNCTION(X509_VERIFY_PARAM_set1_host);
    OPENSSL_FUNCTION(X509_VERIFY_PARAM_set1_ip_asc);

#undef OPENSSL_FUNCTION
};

/// Loads the library the first time. Throws Error if the system lacks it.
const OpenSsl& openssl();

}  // namespace serpiente
