#include "app/cli/shell/console.h"

#include "app/common/text.h"

#include <QJsonDocument>
#include <QPromise>
#include <QRegularExpression>
#include <QScopeGuard>

#include <chrono>
#include <future>
#include <iostream>
#include <thread>

namespace orbat::cli {
namespace {

/// A card's name must not be able to steer the terminal.
std::string withoutControls(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n' && character != '\t')
            character = QChar::ReplacementCharacter;
    }
    return text.toStdString();
}

qsizetype columnsTaken(const QString& text) {
    qsizetype columns = 0;
    for (const QChar character : text) {
        const QChar::Script script = character.script();
        const bool wide = script == QChar::Script_Han || script == QChar::Script_Hiragana ||
                          script == QChar::Script_Katakana || script == QChar::Script_Hangul;
        columns += character.isMark() ? 0 : wide ? 2 : 1;
    }
    return columns;
}

std::optional<QString> lineFrom(std::istream& in) {
    std::string line;
    if (!std::getline(in, line))
        return std::nullopt;
    if (line.ends_with('\r'))
        line.pop_back();
    return qs(line);
}

} // namespace

Console::Console(std::istream& in, std::ostream& out, std::ostream& err, bool errIsTerminal)
    : m_in(in), m_out(out), m_err(err), m_errIsTerminal(errIsTerminal) {}

Console::~Console() {
    // Only the standard input can keep a reader waiting, and that is never destroyed.
    if (m_reading.valid() && &m_in != &std::cin)
        m_reading.wait();
}

void Console::print(const QString& line) {
    m_out << withoutControls(line) << '\n';
}

void Console::print(const Message& line) {
    print(worded(line));
}

void Console::printJson(const QJsonObject& value) {
    m_out << QJsonDocument(value).toJson(QJsonDocument::Compact).constData() << std::endl;
}

void Console::printTable(const QStringList& header, const std::vector<QStringList>& rows) {
    struct Column {
        qsizetype width = 0;
        bool numeric = true;
    };
    const QRegularExpression number("^([-+−±]?[\\d.,\\s]*%?|–)$", QRegularExpression::UseUnicodePropertiesOption);
    QList<Column> columns;
    const auto measure = [&](const QStringList& row, bool isHeader) {
        columns.resize(std::max(columns.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i) {
            columns[i].width = std::max(columns[i].width, columnsTaken(row[i]));
            columns[i].numeric = columns[i].numeric && (isHeader || number.match(row[i]).hasMatch());
        }
    };
    const auto printRow = [&](const QStringList& row) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            const QString padding(columns[i].width - columnsTaken(row[i]), ' ');
            line += (columns[i].numeric ? padding + row[i] : row[i] + padding) + "  ";
        }
        while (line.endsWith(' '))
            line.chop(1);
        print(line.replace('\n', ' '));
    };
    measure(header, true);
    for (const QStringList& row : rows)
        measure(row, false);
    if (!header.isEmpty())
        printRow(header);
    for (const QStringList& row : rows)
        printRow(row);
}

void Console::warn(const Message& line) {
    m_out.flush();
    m_err << withoutControls(worded(line)) << std::endl;
}

void Console::warn(const Problems& problems) {
    if (!problems.empty())
        warn(describe(problems));
}

bool Console::flush() {
    return m_out.flush().good();
}

std::optional<QString> Console::readLine() {
    m_out.flush();
    return lineFrom(m_in);
}

QFuture<std::optional<QString>> Console::readLineLater() {
    m_out.flush();
    m_in.tie(nullptr); // Or reading would flush the output from the other thread.
    QPromise<std::optional<QString>> line;
    QFuture<std::optional<QString>> future = line.future();
    line.start();
    std::packaged_task<void()> read([&in = m_in, line = std::move(line)]() mutable {
        line.addResult(lineFrom(in));
        line.finish();
    });
    m_reading = read.get_future();
    std::thread(std::move(read)).detach();
    return future;
}

void Console::showProgressOf(const std::function<void(Progress&)>& work) {
    Progress progress;
    if (!m_errIsTerminal)
        return work(progress);

    std::promise<void> finished;
    const std::future<void> drawing = std::async(std::launch::async, [&, end = finished.get_future()] {
        constexpr std::size_t barWidth = 30;
        while (end.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
            const std::int64_t percent =
                progress.total() > 0 ? std::min<std::int64_t>(100, progress.done() * 100 / progress.total()) : 0;
            const std::size_t filled = static_cast<std::size_t>(percent) * barWidth / 100;
            m_err << "\r[" << std::string(filled, '#') << std::string(barWidth - filled, ' ') << "] " << percent
                  << "%  " << std::flush;
        }
        m_err << '\r' << std::string(barWidth + 10, ' ') << '\r' << std::flush;
    });
    const auto stopDrawing = qScopeGuard([&finished] { finished.set_value(); });
    work(progress);
}

} // namespace orbat::cli
