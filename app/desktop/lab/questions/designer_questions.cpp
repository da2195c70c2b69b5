#include "app/common/text.h"
#include "app/desktop/lab/questions/question.h"
#include "core/cards/fields/cells.h"
#include "core/decks/card_lookup.h"
#include "core/lab/studies/card_studies.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>
#include <QStringListModel>

namespace orbat::lab {
namespace {

constexpr int mostCompletions = 20;

class SetQuestion : public Question {
public:
    explicit SetQuestion(Desk& desk)
        : Question({.key = "set",
                    .title = Question::tr("Set balance"),
                    .introduction = Question::tr("Which cards of a set are too strong or too weak for their cost?"),
                    .aboutDeck = false}),
          m_desk(desk), m_set(new QComboBox) {
        m_set->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form().addRow(Question::tr("Set"), m_set);
    }

    void refresh(const Deck& /*deck*/) override {
        const QVariant chosen = m_set->currentData();
        m_set->clear();
        for (const CardSet& set : m_desk.session.catalogue()->sets())
            m_set->addItem(qs(set.name.empty() ? set.id : set.name), qs(set.id));
        m_set->setCurrentIndex(std::max(0, m_set->findData(chosen)));
    }

    void chooseCard(const CardRef& card) override { m_set->setCurrentIndex(m_set->findData(qs(card.set))); }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        return [set = m_set->currentData().toString().toStdString(), field = subject.field](
                   const Study& study, Progress& progress) { return answerOf(setReport(study, set, field, progress)); };
    }

private:
    Desk& m_desk;
    QComboBox* m_set;
};

class EditQuestion : public Question {
public:
    explicit EditQuestion(Desk& desk)
        : Question({.key = "edit",
                    .title = Question::tr("Card edit"),
                    .introduction = Question::tr(
                        "Did an edit make a card stronger? Its decks play the same games with both versions."),
                    .aboutDeck = false}),
          m_desk(desk), m_name(new QLineEdit), m_names(new QStringListModel(this)), m_version(new QComboBox) {
        m_name->setObjectName("editedCard");
        m_version->setObjectName("earlierVersion");
        m_name->setCompleter(new QCompleter(m_names, this));
        m_name->completer()->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_version->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form().addRow(Question::tr("Card"), m_name);
        form().addRow(Question::tr("Compare with"), m_version);
        connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) { suggest(text); });
        connect(m_name, &QLineEdit::textChanged, this, [this] { listVersions(); });
    }

    void refresh(const Deck& /*deck*/) override { listVersions(); }

    void chooseCard(const CardRef& ref) override {
        const Catalogue& catalogue = *m_desk.session.catalogue();
        if (const Card* card = catalogue.find(ref))
            m_name->setText(
                qs(catalogue.named(card->name).size() > 1 ? card->name + " (" + card->set + ')' : card->name));
    }

    [[nodiscard]] Result<Inquiry> inquiry(const Subject& subject) const override {
        ORBAT_TRY(const std::vector<CardRevision> earlier, earlierVersions(typedCard()));
        const auto chosen =
            std::min(earlier.size() - 1, static_cast<std::size_t>(std::max(0, m_version->currentIndex())));
        return [before = earlier[chosen].card, field = subject.field](const Study& study, Progress& progress) {
            return answerOf(editReport(study, before, field, progress));
        };
    }

private:
    [[nodiscard]] Result<FoundCard> typedCard() const {
        if (m_name->text().trimmed().isEmpty())
            return fail(msg("Lab", "Type the name of a card that you have edited."));
        return lookUpCard(*m_desk.session.catalogue(), m_name->text().toStdString());
    }

    [[nodiscard]] Result<std::vector<CardRevision>> earlierVersions(const Result<FoundCard>& typed) const {
        ORBAT_TRY(const FoundCard found, typed);
        return m_desk.session.library().cards().earlierPlayingVersions(*found.card);
    }

    void listVersions() {
        const int chosen = m_version->currentIndex();
        m_version->clear();
        const Result<FoundCard> typed = typedCard();
        for (const CardRevision& version : earlierVersions(typed).value_or(std::vector<CardRevision>())) {
            QStringList fields;
            for (const FieldChange& change : diffCards(version.card, *typed->card))
                fields << worded(change.label());
            fields << QLocale().toString(version.savedAt.toLocalTime(), QLocale::ShortFormat);
            m_version->addItem(fields.join(" · "));
        }
        m_version->setCurrentIndex(chosen > 0 && chosen < m_version->count() ? chosen : 0);
        m_version->setEnabled(m_version->count() > 0);
    }

    void suggest(const QString& text) {
        const NamePart typed(fold(text.toStdString()));
        QStringList names;
        for (const CatalogueCardPtr& entry : m_desk.session.catalogue()->cards())
            if (names.size() < mostCompletions && typed.isIn(entry->foldedName))
                names.append(qs(entry->card.name));
        m_names->setStringList(names);
    }

    Desk& m_desk;
    QLineEdit* m_name;
    QStringListModel* m_names;
    QComboBox* m_version;
};

} // namespace

Question* makeSetQuestion(Desk& desk) {
    return new SetQuestion(desk);
}

Question* makeEditQuestion(Desk& desk) {
    return new EditQuestion(desk);
}

} // namespace orbat::lab
