// Times proxy PDFs and faces for the screen. docs/benchmarks/printing.md has the method and the figures.
#include "app/render/print/print_output.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/pictures.h"
#include "tests/support/face_samples.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace orbat {
namespace {

/// The starter cards in turn, each under a name of its own, so that no face is a copy of another.
test::CardSample differentCards(std::int64_t count, bool withArt) {
    const Catalogue& starter = *test::starterCatalogue();
    std::vector<Card> cards;
    for (std::int64_t i = 0; i < count; ++i) {
        Card card = starter.at(static_cast<std::size_t>(i * 7) % starter.size());
        card.set = "sample";
        card.id = std::to_string(i);
        card.name += ' ' + card.id;
        card.art = withArt ? card.id : std::string();
        cards.push_back(std::move(card));
    }
    return test::CardSample(cards);
}

void printPdf(benchmark::State& state, bool withArt) {
    const test::CardSample sample = differentCards(state.range(0), withArt);
    const QByteArray art =
        encodePicture(CardPainter().backImage({}, {1000, 700}).convertToFormat(QImage::Format_RGB32));
    const QTemporaryDir folder;
    const QString path = folder.filePath("deck.pdf");
    for ([[maybe_unused]] auto run : state) {
        CardPainter cards({}, [&](const std::string&) { return art; });
        Progress progress;
        if (!writePdf(PrintDocument::plan({.cards = sample.deck.main}, {}, sample.catalogue).value(), path, cards,
                      progress))
            state.SkipWithError("The PDF was not written.");
    }
    state.counters["file MB"] = static_cast<double>(QFileInfo(path).size()) / 1e6;
}

void galleryFace(benchmark::State& state) {
    CardPainter cards(test::starterCatalogue());
    const int width = static_cast<int>(state.range(0));
    std::size_t next = 0;
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(
            cards.faceImage(cards.catalogue().at(next++ % cards.catalogue().size()), {width, cardHeightFor(width)}));
}

/// Detail at every scale, down to grain, which makes it about as hard to compress as a photograph.
QImage cloudsWithGrain() {
    QRandomGenerator random(1);
    QImage image(4, 3, QImage::Format_RGB32);
    image.fill(Qt::gray);
    for (double strength = 60; image.width() < 4096; strength *= 0.8) {
        image = image.scaled(image.size() * 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4)) {
            const double light = (random.bounded(2.0) - 1) * strength;
            const auto vary = [&](int channel) {
                return std::clamp(qRound(channel + light + (random.bounded(0.6) - 0.3) * strength), 0, 255);
            };
            pixel = QColor{vary(qRed(pixel)), vary(qGreen(pixel)), vary(qBlue(pixel))}.rgb();
        }
    }
    return image;
}

/// A card file whose cards each have a different JPEG of 3000 × 2000 pixels, for `print_photographs.sh`.
bool writePhotographs(const QDir& folder, int count, const QString& field) {
    const QImage clouds = cloudsWithGrain();
    QString cards = "name,types," + field + '\n';
    for (int i = 0; i < count; ++i) {
        const QString name = QStringLiteral("%1.jpg").arg(i);
        if (!clouds.copy(i * 37 % 1096, i * 53 % 1072, 3000, 2000).save(folder.filePath(name), "jpg", 88))
            return false;
        cards += QStringLiteral("Unit %1,tank,%2\n").arg(i).arg(name);
    }
    return writeFile(folder.filePath("photographs.csv"), cards.toUtf8()).has_value();
}

BENCHMARK_CAPTURE(printPdf, noArt, false)->Arg(120)->Arg(1200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(printPdf, art, true)->Arg(300)->Unit(benchmark::kMillisecond);
BENCHMARK(galleryFace)->Arg(176)->Arg(630)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orbat

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    if (const QStringList words = QGuiApplication::arguments(); words.size() == 5 && words[1] == "--write-photographs")
        return orbat::writePhotographs(words[2], words[3].toInt(), words[4]) ? 0 : 1;
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
