#pragma once

#include "core/support/progress.h"

#include <QFuture>
#include <QJsonObject>
#include <QStringList>

#include <functional>
#include <future>
#include <iosfwd>
#include <optional>

namespace orbat::cli {

/// The three standard streams, in UTF-8.
class Console {
public:
    Console(std::istream& in, std::ostream& out, std::ostream& err, bool errIsTerminal = false);
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// A line on standard output.
    void print(const QString& line = {});
    void print(const Message& line);
    /// On one line.
    void printJson(const QJsonObject& value);
    /// Aligned; columns of numbers to the right. The header may be empty.
    void printTable(const QStringList& header, const std::vector<QStringList>& rows);
    /// A line on standard error.
    void warn(const Message& line);
    void warn(const Problems& problems);
    /// False if standard output could not be written, as on a full disk.
    [[nodiscard]] bool flush();
    /// None at the end of the input.
    std::optional<QString> readLine();
    /// The same on another thread. Nothing can interrupt that, so the program may end while it still waits.
    QFuture<std::optional<QString>> readLineLater();

    /// Runs `work` on this thread, and shows how far it is if standard error is a terminal.
    template <class Work>
    auto withProgress(Work work) {
        std::optional<std::invoke_result_t<Work, Progress&>> result;
        showProgressOf([&](Progress& progress) { result.emplace(work(progress)); });
        return std::move(*result);
    }

private:
    void showProgressOf(const std::function<void(Progress&)>& work);

    std::istream& m_in;
    std::ostream& m_out;
    std::ostream& m_err;
    bool m_errIsTerminal;
    std::future<void> m_reading;
};

} // namespace orbat::cli
