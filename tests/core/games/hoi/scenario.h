#pragma once

#include "core/games/hoi/game.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/core/games/hoi/scenario_cards.h"
#include "tests/support/test.h"

#include <QStringList>

namespace orbat::test {

/// A position to try a rule in. Moves are written as in saved games, with `@` for the test set, and joined by commas.
/// A step of the setup that fails is fatal, so a test only has to check what it is about.
class Scenario {
public:
    struct Options {
        QStringList cards{}; // Each the inside of a YAML mapping.
        RuleSet rules = RuleSet::Standard;
        GameOptions game{};
        std::array<QString, 2> decks{"20 factory", "20 factory"}; // "2 rifles, 1 tank"
        hoi::Seating seating{};
    };

    static CardSetup setupOf(const Options& options) {
        std::string yaml = scenarioCards;
        for (const QString& card : options.cards)
            yaml += "- {" + card.toStdString() + "}\n";
        CardYaml file = needed(readCardYaml(yaml, "scenario.yaml"));
        CardSetup setup{
            .format = {.rules = options.rules, .sideCards = {{"t", "rails"}, {"t", "lab"}}, .options = options.game},
            .sets = {file.set},
            .cards = std::move(file.cards)};
        for (std::size_t seat = 0; seat < 2; ++seat) {
            setup.decks[seat].name = "Deck " + std::to_string(seat + 1);
            for (const QString& entry : options.decks[seat].split(", ", Qt::SkipEmptyParts)) {
                const std::string id = entry.section(' ', 1).toStdString();
                setup.decks[seat].main.push_back({id, {"t", id}, entry.section(' ', 0, 0).toInt()});
            }
        }
        return setup;
    }

    /// At the very first decision.
    Scenario(const CardSetup& setup, const hoi::Seating& seating, std::uint64_t seed)
        : game(needed(hoi::Game::create(setup, seating))), state(game.start(seed, &log)) {}
    Scenario(const Options& options, std::uint64_t seed) : Scenario(setupOf(options), options.seating, seed) {}

    /// In the draw phase of round 1, with the first player to act, and both hands back in the decks.
    explicit Scenario(const Options& options) : Scenario(setupOf(options), options.seating) {}
    Scenario(const CardSetup& setup, const hoi::Seating& seating) : Scenario(setup, seating, 0) {
        for (std::uint64_t seed = 0; state.round == 0 || state.initiative != 0; ++seed) {
            state = game.start(seed);
            while (state.round == 0)
                game.apply(state, legal().front());
        }
        for (const Seat seat : {Seat{0}, Seat{1}}) {
            for (const hoi::CardId card : state.players[seat].hand)
                state.players[seat].deck.putBack(card, {});
            state.players[seat].hand.clear();
        }
        log.clear();
    }
    Scenario() : Scenario(Options()) {}

    Scenario& edit(const QString& edits) {
        for (const QString& text : edits.split(", "))
            if (const std::optional<Refusal> refusal = tryEdit(text))
                qFatal("%s: %s", qPrintable(text), refusal->reason.english().c_str());
        return *this;
    }
    std::optional<Refusal> tryEdit(const QString& text) {
        return game.applyEdit(state, game.parseEdit(expanded(text)).value(), &log);
    }

    /// `add(1, "front", "rifles tank")`; seats count from 1.
    Scenario& add(int seat, const QString& zone, const QString& cards) {
        for (const QString& card : cards.split(' ', Qt::SkipEmptyParts))
            edit(QString("add %1 %2 @%3").arg(seat).arg(zone, card));
        return *this;
    }

    Scenario& play(const QString& moves) {
        for (const QString& move : moves.split(", ")) {
            if (const std::optional<Refusal> refusal = game.whyNot(state, action(move)))
                qFatal("%s, in step %s: %s", qPrintable(move), spell(state.step).data(),
                       refusal->reason.english().c_str());
            game.apply(state, action(move), &log);
        }
        return *this;
    }
    /// Says `done` until that player is asked for that step.
    Scenario& passTo(hoi::Step step, int seat = 1) {
        while (state.step != step || state.toAct != seat - 1)
            play("done");
        return *this;
    }
    Scenario& endRound() {
        for (const int round = state.round; state.round == round && !state.outcome;)
            play("done");
        return *this;
    }
    Scenario& endBattle() {
        while (state.battle.underway)
            game.apply(state, legal().back(), &log);
        return *this;
    }

    /// Puts units into both front lines, in places counted from 1, and the first player's doctrine into play.
    Scenario& field(const QString& first, const QString& second, const QString& doctrine = "melee") {
        return add(1, "front", first).add(2, "front", second).add(1, "in-play", doctrine);
    }
    /// Both front lines meet in a melee, which is left at its first decision after the commitments.
    Scenario& clash() {
        passTo(hoi::Step::Battle).play("attack @melee");
        for (const Seat seat : {Seat{0}, Seat{1}}) {
            for (const hoi::Place place : army(seat + 1).front)
                play(QString("commit %1 %1").arg(place + 1));
            play(seat == 0 ? "done, defend" : "done");
        }
        return *this;
    }
    Scenario& clash(const QString& attackers, const QString& defenders) { return field(attackers, defenders).clash(); }

    /// The rule that forbids a move, or "legal".
    [[nodiscard]] QString ruling(const QString& move) const {
        const std::optional<Refusal> refusal = game.whyNot(state, action(move));
        return refusal ? QString::fromStdString(std::string(refusal->rule)) : "legal";
    }
    [[nodiscard]] std::vector<hoi::Action> legal() const {
        hoi::ActionList actions;
        game.legalActions(state, actions);
        return {actions.begin(), actions.end()};
    }
    [[nodiscard]] QString moves() const {
        QStringList texts;
        for (const hoi::Action each : legal())
            texts << QString::fromStdString(game.spell(each)).replace("t/", "@");
        return texts.join(", ");
    }
    /// "fire 1": the step, and who is asked.
    [[nodiscard]] QString asked() const { return QString("%1 %2").arg(spell(state.step).data()).arg(state.toAct + 1); }
    /// Of a player's units, by place.
    [[nodiscard]] QString conditions(int seat) const {
        QStringList words;
        for (const hoi::Place unit : army(seat).units)
            words << spell(army(seat)[unit].condition).data();
        return words.join(' ');
    }
    /// Available over owned: "5/5 3/3 0/0" for factories, infrastructure and supply.
    [[nodiscard]] QString resources(int seat = 1) const {
        QStringList words;
        for (const Resource resource : {Resource::Factory, Resource::Infrastructure, Resource::Supply})
            words << QString("%1/%2").arg(assets(seat).available[resource]).arg(assets(seat).owned[resource]);
        return words.join(' ');
    }
    [[nodiscard]] QString hand(int seat = 1) const { return names(player(seat).hand); }
    [[nodiscard]] QString discards(int seat = 1) const { return names(assets(seat).discards); }
    /// The log as a player reads it.
    [[nodiscard]] QString story(int reader = 1) const {
        QStringList lines;
        for (const hoi::Event& event : log)
            if (const std::optional<LogLine> line = narrate(game, event, static_cast<Seat>(reader - 1)))
                lines << QString::fromStdString(line->text.english());
        return lines.join('\n');
    }

    [[nodiscard]] hoi::CardId id(const char* card) const { return game.find({"t", card}); }
    [[nodiscard]] const hoi::Player& player(int seat) const {
        return state.players[static_cast<std::size_t>(seat - 1)];
    }
    [[nodiscard]] const hoi::Army& army(int seat) const { return player(seat).army; }
    [[nodiscard]] const hoi::Assets& assets(int seat) const { return player(seat).assets; }
    [[nodiscard]] hoi::View view(int seat) const { return game.view(state, static_cast<Seat>(seat - 1)); }

    hoi::Events log;
    hoi::Game game;
    hoi::State state;

private:
    template <class T>
    static T needed(Result<T> result) {
        if (!result)
            qFatal("%s", describe(result.error()).english().c_str());
        return std::move(*result);
    }
    static std::string expanded(QString text) { return text.replace("@", "t/").toStdString(); }

    [[nodiscard]] hoi::Action action(const QString& move) const {
        const std::optional<hoi::Action> parsed = game.parse(expanded(move));
        if (!parsed)
            qFatal("Not a move: %s", qPrintable(move));
        return *parsed;
    }
    template <class Cards>
    [[nodiscard]] QString names(const Cards& cards) const {
        QStringList words;
        for (const hoi::CardId card : cards)
            words << QString::fromStdString(game.card(card).id);
        return words.join(' ');
    }
};

/// The YAML of an infantry unit: `unitWith("x", "armor: 2", "range: close, token: pin")`.
inline QString unitWith(const QString& name, const QString& fields, const QStringList& attacks = {}) {
    const QString list = attacks.isEmpty() ? QString() : '{' + attacks.join("}, {") + '}';
    const QString types = fields.contains("types:") ? "" : "types: [infantry], ";
    return QString("name: %1, kind: unit, %2attacks: [%3]%4")
        .arg(name, types, list, fields.isEmpty() ? "" : ", " + fields);
}

/// The YAML of an HQ named `hq`.
inline QString hqWith(const QString& effects, const QString& fields = "phases: [draw, armament, battle]") {
    return QString("name: hq, kind: hq, effects: [%1], %2").arg(effects, fields);
}

} // namespace orbat::test
