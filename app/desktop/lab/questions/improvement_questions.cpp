#include "app/common/text.h"
#include "app/desktop/lab/questions/card_name_edit.h"
#include "app/desktop/lab/questions/question.h"
#include "app/desktop/lab/questions/tick_list.h"
#include "app/desktop/widgets/banner.h"
#include "core/cards/wording/names.h"
#include "core/decks/legality.h"
#include "core/decks/resolve.h"
#include "core/lab/advice/advisor.h"
#include "core/lab/building/builder.h"
#include "core/lab/studies/comparison.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>

namespace orbat::lab {
namespace {

class AdviceQuestion : public Question {
public:
    AdviceQuestion()
        : Question({.topic = Topic::Improvement,
                    .key = "advice",
                    .title = Question::tr("Swap cards"),
                    .introduction = Question::tr(
                        "Looks for swaps, cuts and additions that win more, and completes an unfinished deck."),
                    .games = defaultAdviceGames,
                    .gamesInAll = true}),
          m_locks(new TickList) {
        m_locks->setObjectName("locks");
        form().addRow(Question::tr("Locked cards"), m_locks);
    }

    void refresh(const StoredDeck& stored) override {
        const Deck& deck = stored.deck;
        std::vector<TickList::Entry> entries;
        for (const DeckEntry& entry : deck.main)
            entries.push_back({keyOf(deck, entry), qs(entry.name)});
        m_locks->setEntries(entries);
    }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        std::set<CardRef> locked;
        for (const DeckEntry& entry : subject.deck.deck.main)
            if (m_locks->isTicked(keyOf(subject.deck.deck, entry)))
                locked.insert(entry.card);
        return [subject, locked](const Study& study, Progress& progress) {
            return advise(study, subject.deck.deck, subject.field, locked, progress).map(&Counsel::report);
        };
    }

private:
    static QString keyOf(const Deck& deck, const DeckEntry& entry) { return qs(deck.name + '\n' + cardKey(entry)); }

    TickList* m_locks;
};

class CompareQuestion : public Question {
public:
    explicit CompareQuestion(Desk& desk)
        : Question(
              {.topic = Topic::Improvement,
               .key = "compare",
               .title = Question::tr("Compare"),
               .introduction = Question::tr(
                   "Is the deck better than a kept version of it, or than another deck? Both play the same games.")}),
          m_desk(desk), m_other(new QComboBox) {
        m_other->setObjectName("comparedDeck");
        m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form().addRow(Question::tr("Compare with"), m_other);
    }

    void refresh(const StoredDeck& stored) override {
        const std::vector<DeckVersion> versions =
            m_desk.session.library().decks().versions(stored.id).value_or(std::vector<DeckVersion>());
        // A version that has just been kept is the likeliest thing to compare with.
        const std::pair newest(stored.id, versions.empty() ? 0 : versions.front().id);
        const QString chosen = std::exchange(m_newest, newest) == newest ? m_other->currentText() : QString();
        m_other->clear();
        m_others.clear();
        for (const DeckVersion& version : versions) {
            m_other->addItem(Question::tr("Version: %1").arg(qs(version.label)));
            m_others.push_back(version.deck);
            m_others.back().name = worded(msg("Decks", "“%1”").arg(version.label)).toStdString();
        }
        for (const StoredDeck& other : m_desk.session.decks()) {
            if (other.id != stored.id) {
                m_other->addItem(qs(other.deck.name));
                m_others.push_back(other.deck);
            }
        }
        m_other->setCurrentIndex(std::max(0, m_other->findText(chosen)));
    }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        if (m_others.empty())
            return fail(msg("Lab", "There is nothing to compare the deck with."),
                        msg("Lab", "Keep a version of it on the builder’s Versions page, or make another deck."));
        const Deck other =
            resolveDeck(m_others[static_cast<std::size_t>(m_other->currentIndex())], *m_desk.session.catalogue()).deck;
        return [other, subject](const Study& study, Progress& progress) {
            const Deck& deck = subject.deck.deck;
            return compareDecks(study, other, deck, opponentsOf(deck, opponentsOf(other, subject.field)), progress)
                .map([](Comparison&& comparison) { return std::move(comparison.report); });
        };
    }

private:
    Desk& m_desk;
    QComboBox* m_other;
    std::vector<Deck> m_others;
    std::pair<DeckId, std::int64_t> m_newest;
};

class BuildQuestion : public Question {
public:
    explicit BuildQuestion(Desk& desk)
        : Question(
              {.topic = Topic::Improvement,
               .key = "build",
               .title = Question::tr("Build a new deck"),
               .introduction = Question::tr(
                   "Finds strong legal decks of a faction from nothing, in up to four styles. It takes up to a minute."),
               .aboutDeck = false,
               .games = defaultBuildGames,
               .gamesInAll = true}),
          m_desk(desk), m_faction(new QComboBox), m_name(makeCardNameEdit(desk.session)), m_locks(new TickList),
          m_refusal(new Banner) {
        m_faction->setObjectName("buildFaction");
        m_faction->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_name->setObjectName("buildAround");
        m_name->setPlaceholderText(Question::tr("A card, or “5 Tiger I”"));
        m_locks->setObjectName("buildLocks");
        m_locks->setAccessibleName(Question::tr("Locked cards"));
        m_locks->setMostRows(3);
        form().addRow(Question::tr("Faction"), m_faction);
        form().addRow(Question::tr("Build around"), m_name);
        form().addRow(m_refusal);
        form().addRow(m_locks);
        m_locks->hide();
        // Queued, as the completer writes the name into the field after it has told of it.
        const auto lock = [this] { lockTyped(); };
        connect(m_name, &QLineEdit::returnPressed, this, lock, Qt::QueuedConnection);
        connect(m_name->completer(), qOverload<const QString&>(&QCompleter::activated), this, lock,
                Qt::QueuedConnection);
    }

    void refresh(const StoredDeck& stored) override {
        const Catalogue& catalogue = *m_desk.session.catalogue();
        const QVariant chosen = std::exchange(m_deck, stored.id) == stored.id
                                    ? m_faction->currentData()
                                    : QVariant(qs(deckFaction(stored.deck, catalogue)));
        m_faction->clear();
        for (const std::string_view faction : factionsOf(catalogue))
            m_faction->addItem(worded(factionName(faction, catalogue.sets())), qs(faction));
        m_faction->setCurrentIndex(std::max(0, m_faction->findData(chosen)));
    }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        QStringList texts = m_typed;
        texts.removeIf([this](const QString& text) { return !m_locks->isTicked(text); });
        if (!m_name->text().trimmed().isEmpty())
            texts.append(m_name->text());
        Pile locked;
        for (const QString& text : std::as_const(texts)) {
            ORBAT_TRY(locked.emplace_back(), parseLock(*m_desk.session.catalogue(), text.toStdString()));
        }
        return [faction = m_faction->currentData().toString().toStdString(), locked,
                field = subject.field](const Study& study, Progress& progress) {
            return buildDecks(study, faction, locked, field, progress).map([](Build&& build) {
                return std::move(build.report);
            });
        };
    }

private:
    void lockTyped() {
        const QString text = m_name->text().simplified();
        if (text.isEmpty())
            return;
        const Result<DeckEntry> lock = parseLock(*m_desk.session.catalogue(), text.toStdString());
        m_refusal->showMessage(Tone::Bad, lock ? QString() : worded(lock.error()));
        if (!lock)
            return;
        m_name->clear();
        m_typed.removeAll(text);
        m_typed.prepend(text);
        std::vector<TickList::Entry> entries;
        for (const QString& typed : std::as_const(m_typed))
            entries.push_back({typed, typed, true});
        m_locks->setEntries(entries);
        m_locks->item(0)->setCheckState(Qt::Checked);
        m_locks->show();
    }

    Desk& m_desk;
    QComboBox* m_faction;
    QLineEdit* m_name;
    TickList* m_locks;
    Banner* m_refusal;
    QStringList m_typed;
    DeckId m_deck = 0;
};

} // namespace

std::vector<Question*> makeImprovementQuestions(Desk& desk) {
    return {new AdviceQuestion, new CompareQuestion(desk), new BuildQuestion(desk)};
}

} // namespace orbat::lab
