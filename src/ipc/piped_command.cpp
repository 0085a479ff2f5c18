#include "ipc/piped_command.hpp"

#include <array>
#include <utility>
// Boost 1.74 needs <utility> first.
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/windows/stream_handle.hpp>

#include "ipc/process_group.hpp"

namespace serpiente {

/// At most one read and one write are under way. Each goes on from one wait to the next.
class PipedCommand::Pipes {
public:
    explicit Pipes(const std::vector<std::string>& words) : process_(words) {}

    void send(std::string_view text) {
        if (input_.is_open()) unsent_ += text;
    }
    [[nodiscard]] std::size_t unsent_bytes() const { return being_sent_.size() + unsent_.size(); }

    bool flush(Deadline deadline) {
        while (unsent_bytes() > 0) {
            if (!advance(deadline)) return false;
        }
        return true;
    }

    Line read_line(Deadline deadline) {
        using enum Line::Outcome;
        for (;;) {
            if (const auto end = unread_.find('\n'); end != std::string::npos) {
                Line line{read, unread_.substr(0, end)};
                unread_.erase(0, end + 1);
                return line;
            }
            if (unread_.size() > max_line_bytes) return {too_long};
            if (output_has_ended_)
                return unread_.empty() ? Line{ended} : Line{read, std::exchange(unread_, {})};
            start_reading();
            if (!advance(deadline)) return {late};
        }
    }

    void close_input_and_wait(Deadline deadline) {
        if (input_.is_open()) input_.close();
        while (read_line(deadline).outcome == Line::Outcome::read &&
               Deadline::clock::now() < deadline) {
        }
    }

    std::optional<std::int64_t> kill() { return process_.kill(); }

private:
#ifdef _WIN32
    using Stream = boost::asio::windows::stream_handle;
#else
    using Stream = boost::asio::posix::stream_descriptor;
#endif

    /// Waits for a read or a write to finish. One that has finished already counts, however late it
    /// is.
    bool advance(Deadline deadline) {
        start_writing();
        io_.restart();
        return io_.poll_one() > 0 || io_.run_one_until(deadline) > 0;
    }

    void start_reading() {
        if (std::exchange(is_reading_, true)) return;
        output_.async_read_some(boost::asio::buffer(piece_),
                                [this](boost::system::error_code error, std::size_t bytes) {
                                    is_reading_ = false;
                                    output_has_ended_ = error.failed();
                                    unread_.append(piece_.data(), bytes);
                                });
    }

    void start_writing() {
        if (unsent_bytes() == 0 || std::exchange(is_writing_, true)) return;
        if (being_sent_.empty()) std::swap(being_sent_, unsent_);
        input_.async_write_some(boost::asio::buffer(being_sent_),
                                [this](boost::system::error_code error, std::size_t bytes) {
                                    is_writing_ = false;
                                    being_sent_.erase(0, bytes);
                                    if (!error) return;
                                    being_sent_.clear();
                                    unsent_.clear();
                                    if (input_.is_open()) input_.close();
                                });
    }

    // The buffers outlive the streams, since Windows fills and empties them in the background.
    std::array<char, 4096> piece_{};
    std::string unread_;
    std::string being_sent_;
    std::string unsent_;
    bool is_reading_ = false;
    bool is_writing_ = false;
    bool output_has_ended_ = false;

    ProcessGroup process_;
    boost::asio::io_context io_{1};
    Stream input_{io_, process_.take_input()};
    Stream output_{io_, process_.take_output()};
};

PipedCommand::PipedCommand(const std::vector<std::string>& words)
    : pipes_(std::make_unique<Pipes>(words)) {}
PipedCommand::~PipedCommand() = default;

void PipedCommand::send(std::string_view text) { pipes_->send(text); }
std::size_t PipedCommand::unsent_bytes() const { return pipes_->unsent_bytes(); }
bool PipedCommand::flush(Deadline deadline) { return pipes_->flush(deadline); }
PipedCommand::Line PipedCommand::read_line(Deadline deadline) {
    return pipes_->read_line(deadline);
}
void PipedCommand::close_input_and_wait(Deadline deadline) {
    pipes_->close_input_and_wait(deadline);
}
std::optional<std::int64_t> PipedCommand::kill() { return pipes_->kill(); }

}  // namespace serpiente
