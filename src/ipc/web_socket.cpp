#include "ipc/web_socket.hpp"

#include <atomic>
#include <mutex>
#include <optional>
#include <thread>

#include "formats/text.hpp"
#include "ipc/channel.hpp"
#include "ipc/host_lookup.hpp"

namespace serpiente {
namespace {

constexpr auto connect_timeout = 10s;
constexpr auto goodbye_timeout = 200ms;

/// The public functions are for the caller's thread, and the private ones run on the loop's.
class WebSocketClient final : public Connection {
public:
    WebSocketClient(WebAddress site, std::function<void()> wake)
        : site_(std::move(site)), wake_(std::move(wake)), thread_([this] { run(); }) {}

    ~WebSocketClient() override {
        leaving_ = true;
        run_soon(loop_, [this] { leave(); });
        thread_.join();
    }

    [[nodiscard]] State state() const override {
        const std::scoped_lock lock(mutex_);
        return received_.empty() ? state_ : State::open;
    }

    [[nodiscard]] std::string failure() const override {
        const std::scoped_lock lock(mutex_);
        return failure_;
    }

    void send(std::string_view message) override {
        const std::scoped_lock lock(mutex_);
        if (state_ == State::open)
            run_soon(loop_, [this, copy = std::string(message)] { channel_->send(copy); });
    }

    std::optional<std::string> receive() override {
        const std::scoped_lock lock(mutex_);
        if (received_.empty()) return std::nullopt;
        return received_.pop();
    }

private:
    class ClientChannel final : public Channel {
    public:
        explicit ClientChannel(WebSocketClient& client)
            : Channel(std::move(client.stream_), max_host_message_bytes), client_(client) {}

    private:
        void on_open() override { client_.opened(); }
        void on_message(std::string_view message) override { client_.keep(message); }
        void on_end(const std::string& failure) override { client_.finish(failure); }

        WebSocketClient& client_;
    };

    void run() {
        try {
            check_tls_is_available(site_);
            alarm_.set(connect_timeout, [this] { cannot_connect("there was no answer"); });
            const HostLookup lookup(loop_, site_, [this](const FoundHost& found) {
                endpoints_ = found.endpoints;
                endpoints_.empty() ? finish(found.failure) : connect(0);
            });
            loop_.run();
        } catch (const std::exception& error) {
            finish(error.what());
        }
        channel_ ? channel_->abort("") : stream_.close();
    }

    void connect(std::size_t index) {
        stream_.connect(endpoints_[index], Completion([this, index](error_code error, std::size_t) {
                            if (error && index + 1 < endpoints_.size()) return connect(index + 1);
                            if (error || !site_.secure) return open_channel(error);
                            stream_.begin_tls(site_.host,
                                              Completion([this](error_code tls_error, std::size_t) {
                                                  open_channel(tls_error);
                                              }));
                        }));
    }

    void open_channel(error_code error) {
        if (error) return cannot_connect(error.message());
        channel_ = std::make_shared<ClientChannel>(*this);
        channel_->ask_to_open(site_);
    }

    void opened() {
        alarm_.cancel();
        change_state(State::open, "");
    }

    void keep(std::string_view message) {
        std::unique_lock lock(mutex_);
        if (!received_.push(message)) return channel_->abort("too many messages were left unread");
        lock.unlock();
        if (!leaving_) wake_();
    }

    void leave() {
        if (state_ != State::open) return loop_.stop();
        channel_->close();
        alarm_.set(goodbye_timeout, [this] { loop_.stop(); });
    }

    void cannot_connect(const std::string& cause) {
        finish("cannot connect to " + site_.authority + ": " + cause);
    }

    void finish(const std::string& failure) {
        loop_.stop();
        change_state(State::closed, printable(failure));
    }

    void change_state(State state, const std::string& failure) {
        std::unique_lock lock(mutex_);
        state_ = state;
        failure_ = failure;
        lock.unlock();
        if (!leaving_) wake_();
    }

    const WebAddress site_;
    const std::function<void()> wake_;
    asio::io_context loop_{1};
    Alarm alarm_{loop_};
    std::vector<tcp::endpoint> endpoints_;
    ByteStream stream_{loop_};  // The channel takes it over once it is connected.
    std::shared_ptr<Channel> channel_;
    std::atomic<bool> leaving_ = false;

    mutable std::mutex mutex_;  // It guards the next three.
    State state_ = State::opening;
    std::string failure_;
    MessageQueue received_;

    std::thread thread_;  // It is last, so that all the rest is ready when it starts.
};

}  // namespace

std::unique_ptr<Connection> open_web_socket(const WebAddress& site, std::function<void()> wake) {
    return std::make_unique<WebSocketClient>(site, std::move(wake));
}

}  // namespace serpiente
