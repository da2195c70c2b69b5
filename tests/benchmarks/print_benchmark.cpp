// Times proxy PDFs and faces for the screen. docs/benchmarks/printing.md has the method and the figures.
#include "app/render/print/print_output.h"
#include "database/formats/io/pictures.h"
#include "tests/support/face_samples.h"

#include <QFileInfo>
#include <QGuiApplication>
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

BENCHMARK_CAPTURE(printPdf, noArt, false)->Arg(120)->Arg(1200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(printPdf, art, true)->Arg(300)->Unit(benchmark::kMillisecond);
BENCHMARK(galleryFace)->Arg(176)->Arg(630)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace orbat

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
