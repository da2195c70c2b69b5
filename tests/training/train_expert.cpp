// Trains the expert's network from nothing, by self-play. The same cards always give the same weights.
// Usage: train_expert CARDS_FOLDER WEIGHTS_FILE [GENERATIONS]

#include "tests/training/curriculum.h"
#include "tests/training/self_play.h"

#include <QSaveFile>

#include <cstdio>
#include <memory>

namespace {

using namespace orbat;
using namespace orbat::training;

constexpr int quickGenerations = 30;

/// Keeps the newest so many, in no order.
template <class Lesson>
class Recollection {
public:
    explicit Recollection(std::size_t capacity) : m_capacity(capacity) {}

    void add(const std::vector<Lesson>& lessons) {
        for (const Lesson& lesson : lessons) {
            m_lessons.resize(std::min(m_added + 1, m_capacity));
            m_lessons[m_added++ % m_capacity] = lesson;
        }
    }
    [[nodiscard]] std::span<const Lesson> all() const { return m_lessons; }

private:
    std::size_t m_capacity;
    std::size_t m_added = 0;
    std::vector<Lesson> m_lessons;
};

/// Returns how many games it played.
int playGeneration(Curriculum& curriculum, const Network& network, Method method, Random& random, Lessons& lessons) {
    int games = 0;
    for (int setups = method.quick ? 200 : 100; setups > 0; --setups) {
        const hoi::Game game = curriculum.next(random);
        SelfPlay selfPlay(game, network, method, random, lessons);
        // A draw or a walkover is a sign of decks that teach little.
        for (int left = method.quick ? 12 : 5; left > 0; --left) {
            const Outcome outcome = selfPlay.play();
            ++games;
            if (!outcome.winner || outcome.rounds < 4)
                break;
        }
    }
    return games;
}

bool save(const Network& network, const QString& path) {
    QByteArray text = "// Written by train_expert; see docs/benchmarks/engine.md.";
    for (std::size_t index = 0; index < Network::size; ++index)
        text += (index % 24 == 0 ? "\n" : "") + QByteArray::number(network.weights[index]) + ',';
    QSaveFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(text + '\n') > 0 && file.commit();
}

} // namespace

int main(int count, char** arguments) {
    const int generations = count > 3 ? QByteArray(arguments[3]).toInt() : 480;
    if (count < 3 || generations < 1) {
        std::fputs("Usage: train_expert CARDS_FOLDER WEIGHTS_FILE [GENERATIONS]\n", stderr);
        return 2;
    }
    Curriculum curriculum(test::StarterGames(QString::fromLocal8Bit(arguments[1])));
    Random random(1);
    Recollection<Sample> samples(1'000'000);
    Recollection<Contrast> contrasts(250'000);
    std::unique_ptr<Learner> learner;
    Network network{};
    for (int generation = 0, games = 0; generation < generations; ++generation) {
        const auto age = static_cast<float>(generation);
        const Method method{generation < quickGenerations, generation >= 4, std::max(0.8F, 1 - 0.03F * age)};
        Lessons lessons;
        games += playGeneration(curriculum, network, method, random, lessons);
        samples.add(lessons.samples);
        contrasts.add(lessons.contrasts);
        if (!learner)
            learner = std::make_unique<Learner>(samples.all(), random);
        const float rate = (method.quick ? 1e-3F : 5e-4F) * (1.02F - age / static_cast<float>(generations));
        const int steps = method.quick ? 600 : 130;
        float loss = 0;
        for (int step = 0; step < steps; ++step)
            loss += learner->learn(samples.all(), contrasts.all(), rate, random) / static_cast<float>(steps);
        network = learner->rounded();
        std::printf("Generation %d of %d: %d games, loss %.5f\n", generation + 1, generations, games, loss);
        std::fflush(stdout);
        if (!save(network, QString::fromLocal8Bit(arguments[2]))) {
            std::fprintf(stderr, "Cannot write %s.\n", arguments[2]);
            return 1;
        }
    }
}
