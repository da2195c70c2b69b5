#include "app/desktop/cards/transcribe/name_reader.h"

#include "core/support/progress.h"
#include "core/support/try.h"
#include "database/formats/io/pictures.h"

#include <QBuffer>
#include <QColorSpace>
#include <QDeadlineTimer>
#include <QImage>
#include <QProcess>
#include <QRect>
#include <QStandardPaths>

#include <algorithm>

namespace orbat {
namespace {

constexpr double titlePart = 0.18; // As a share of the card's height.
constexpr int readingWidth = 1000;
constexpr int leastConfidence = 45;
constexpr int doubtfulGap = 20;
constexpr int mostSeconds = 10;

struct ReadWord {
    QString text;
    QRect box;
    double confidence = 0;
};
using ReadLine = std::vector<ReadWord>;

qsizetype lettersIn(const QString& text) {
    return std::ranges::count_if(text, [](QChar character) { return character.isLetter(); });
}

/// Dark letters on a light ground, which is what Tesseract reads best.
QByteArray titleStrip(const QImage& card) {
    QImage strip = card.copy(0, 0, card.width(), std::max(1, qRound(card.height() * titlePart)))
                       .scaledToWidth(readingWidth, Qt::SmoothTransformation)
                       .convertToFormat(QImage::Format_Grayscale8);
    if (qGray(strip.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0)) < 128)
        strip.invertPixels();
    strip.setColorSpace({});
    QBuffer png;
    strip.save(&png, "PNG");
    return png.data();
}

/// What a Tesseract that has ended without a result says of the cause.
Failure tesseractFailure(QProcess& process) {
    const QString said = QString::fromLocal8Bit(process.readAllStandardError());
    if (said.contains("Failed loading language"))
        return fail(
            msg("Transcription", "Tesseract cannot read names, as its data for English is missing."),
            msg("Transcription",
                "Install it (on Debian, tesseract-ocr-eng), or set TESSDATA_PREFIX to the folder that holds eng.traineddata."));
    if (process.exitStatus() == QProcess::CrashExit)
        return fail(msg("Transcription", "Tesseract crashed while it read this card's name."));
    if (said.trimmed().isEmpty())
        return fail(msg("Transcription", "Tesseract ended with code %1, and gave neither words nor a reason.")
                        .arg(process.exitCode()));
    constexpr int mostCharacters = 300;
    return fail(msg("Transcription", "Tesseract failed: %1").arg(said.simplified().left(mostCharacters).toStdString()));
}

Result<QString> runTesseract(const QString& program, const QByteArray& png, const QString& pageMode,
                             const Progress& progress) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("OMP_THREAD_LIMIT", "1"); // On so small a picture, more threads only wait for each other.
    process.setProcessEnvironment(environment);
    process.start(program, {"stdin", "stdout", "--psm", pageMode, "--dpi", "300", "-c", "tessedit_create_tsv=1"});
    if (!process.waitForStarted())
        return fail(msg("Transcription", "Tesseract cannot be started from %1: %2")
                        .arg(program.toStdString())
                        .arg(process.errorString().toStdString()));
    process.write(png);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(std::chrono::seconds{mostSeconds});
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (!progress.cancelled() && !deadline.hasExpired())
            continue;
        process.kill();
        process.waitForFinished();
        if (progress.cancelled())
            return cancelledFailure();
        return fail(msg("Transcription", "Tesseract did not answer within %1 seconds.").arg(mostSeconds));
    }
    const QString table = QString::fromUtf8(process.readAllStandardOutput());
    if (process.exitStatus() == QProcess::CrashExit || process.exitCode() != 0 || !table.startsWith("level"))
        return tesseractFailure(process);
    return table;
}

/// A wide gap ends a line, as that between a name and its cost does.
std::vector<ReadLine> linesIn(const QString& table) {
    enum Column { Block = 2, Paragraph, Line, Left = 6, Top, Width, Height, Confidence, Text };
    std::vector<ReadLine> lines;
    QStringList place;
    for (const QString& row : table.split('\n')) {
        const QStringList cells = row.trimmed().split('\t');
        if (cells.size() <= Text || cells[Confidence].toDouble() < leastConfidence ||
            std::ranges::none_of(cells[Text], [](QChar one) { return one.isLetterOrNumber(); }))
            continue;
        const QRect box(cells[Left].toInt(), cells[Top].toInt(), cells[Width].toInt(), cells[Height].toInt());
        if (std::exchange(place, cells.mid(Block, 3)) != cells.mid(Block, 3) ||
            box.left() - lines.back().back().box.right() > 3 * box.height() / 2)
            lines.emplace_back();
        lines.back().push_back({cells[Text], box, cells[Confidence].toDouble()});
    }
    return lines;
}

/// The cost and the faction's mark stand close to the name, and are read as doubtful words.
void dropDoubtfulEnds(ReadLine& line) {
    const double best = std::ranges::max(line, {}, &ReadWord::confidence).confidence;
    const auto doubtful = [best](const ReadWord& word) {
        const auto stray = [](QChar one) { return !one.isLetterOrNumber() && !QStringView(u"-./'’()").contains(one); };
        return word.text.size() <= 4 &&
               (word.confidence < best - doubtfulGap || std::ranges::any_of(word.text, stray) ||
                word.text.count('(') != word.text.count(')'));
    };
    while (!line.empty() && doubtful(line.back()))
        line.pop_back();
    line.erase(line.begin(), std::ranges::find_if_not(line, doubtful));
}

QString inTitleCase(const QString& capitals) {
    QStringList words = capitals.split(' ');
    for (QString& word : words) {
        // Short words and those with digits are as likely to be designations: "KV-1", "IV".
        if (lettersIn(word) > 3)
            word = word.front() + word.mid(1).toLower();
    }
    return words.join(' ');
}

} // namespace

QString findTesseract() {
    const QString onPath = QStandardPaths::findExecutable("tesseract");
    return !onPath.isEmpty() ? onPath
                             : QStandardPaths::findExecutable("tesseract", {"C:/Program Files/Tesseract-OCR",
                                                                            "/opt/homebrew/bin", "/usr/local/bin"});
}

Result<QString> readCardName(const QString& tesseract, const QByteArray& picture, const Progress& progress) {
    ORBAT_TRY(const QImage card, decodePicture(picture, {}, {2 * readingWidth, 2 * readingWidth}));
    const QByteArray strip = titleStrip(card);
    // Scattered text first; then, for a name that fills the strip, one block.
    const Result<QString> name = runTesseract(tesseract, strip, "11", progress).map(nameInWordTable);
    return name && name->isEmpty() ? runTesseract(tesseract, strip, "6", progress).map(nameInWordTable) : name;
}

QString nameInWordTable(const QString& table) {
    QString best;
    qsizetype bestScore = 0;
    for (ReadLine& line : linesIn(table)) {
        dropDoubtfulEnds(line);
        QStringList words;
        int height = 0;
        for (const ReadWord& word : line) {
            words.append(word.text);
            height = std::max(height, word.box.height());
        }
        const QString text = words.join(' ');
        // Specks of art are read as one or two tall letters.
        if (const qsizetype score =
                lettersIn(text) == 0 || text.size() < 3 ? 0 : height * std::min<qsizetype>(text.size(), 6);
            score > bestScore) {
            bestScore = score;
            best = text;
        }
    }
    return best == best.toUpper() ? inTitleCase(best) : best;
}

} // namespace orbat
