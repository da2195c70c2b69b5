#pragma once

#include <QImage>
#include <QProcess>
#include <QRectF>
#include <QRegularExpression>

namespace orbat::test {

/// A PDF file as poppler's tools see it. Lengths are in millimetres, and pages count from 1.
class Pdf {
public:
    explicit Pdf(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] int pages() const { return info("Pages: +(\\d+)").captured(1).toInt(); }
    [[nodiscard]] QSize points() const {
        const QRegularExpressionMatch size = info("Page size: +(\\d+) x (\\d+)");
        return {size.captured(1).toInt(), size.captured(2).toInt()};
    }
    [[nodiscard]] QString text(int page = 0) const {
        return QString::fromUtf8(run("pdftotext", (page > 0 ? onePage(page) : QStringList()) << m_path << "-"))
            .simplified();
    }
    /// A row of words for each.
    [[nodiscard]] QList<QStringList> fonts() const { return table(run("pdffonts", {m_path})); }
    [[nodiscard]] QList<QStringList> images() const { return table(run("pdfimages", {"-list", m_path})); }

    [[nodiscard]] QImage render(int page, int pixelsPerMillimetre, const QRectF& part = {}) const {
        QStringList arguments = onePage(page) << "-r" << QString::number(pixelsPerMillimetre * 25.4);
        const QRect pixels = QRectF(part.topLeft() * pixelsPerMillimetre, part.size() * pixelsPerMillimetre).toRect();
        if (!part.isNull())
            arguments << "-x" << QString::number(pixels.x()) << "-y" << QString::number(pixels.y()) << "-W"
                      << QString::number(pixels.width()) << "-H" << QString::number(pixels.height());
        return QImage::fromData(run("pdftoppm", arguments << m_path));
    }

    /// Where a line across the page at `at`, or down it, passes from light to dark or back, to 0.02 mm.
    [[nodiscard]] std::vector<double> edges(int page, Qt::Orientation direction, double at) const {
        constexpr int fine = 50;
        const bool across = direction == Qt::Horizontal;
        const QImage strip = render(page, fine, across ? QRectF(0, at, 1000, 0.1) : QRectF(at, 0, 0.1, 1000));
        std::vector<double> found;
        for (int i = 0; i < (across ? strip.width() : strip.height()) - 1; ++i) {
            const auto dark = [&](int place) {
                return qGray(across ? strip.pixel(place, 0) : strip.pixel(0, place)) < 160;
            };
            // Where two shapes touch, poppler may leave a seam of one pixel.
            if (found.size() % 2 == 0 ? dark(i) : !dark(i) && !dark(i + 1))
                found.push_back(i / static_cast<double>(fine));
        }
        return found;
    }

private:
    static QByteArray run(const QString& tool, const QStringList& arguments) {
        QProcess process;
        process.start(tool, arguments);
        if (!process.waitForFinished(120'000) || process.exitCode() != 0)
            qFatal("%s failed. Is poppler-utils installed? %s", qPrintable(tool),
                   process.readAllStandardError().constData());
        return process.readAllStandardOutput();
    }
    static QStringList onePage(int page) { return {"-f", QString::number(page), "-l", QString::number(page)}; }
    static QList<QStringList> table(const QByteArray& output) {
        QList<QStringList> rows;
        for (const QString& line : QString::fromUtf8(output).split('\n', Qt::SkipEmptyParts).mid(2))
            rows << line.simplified().split(' ');
        return rows;
    }
    [[nodiscard]] QRegularExpressionMatch info(const QString& pattern) const {
        return QRegularExpression(pattern).match(QString::fromUtf8(run("pdfinfo", {m_path})));
    }

    QString m_path;
};

} // namespace orbat::test
