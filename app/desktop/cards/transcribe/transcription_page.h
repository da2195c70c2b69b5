#pragma once

#include "app/desktop/cards/cards_view.h"
#include "app/desktop/cards/model/card_commands.h"

#include <QPointer>

#include <map>

class QLabel;
class QProgressBar;
class QPushButton;

namespace orbat {

class Banner;
class CardFace;
class CardForm;
class Job;

/// Turns a set's drafts into playable cards, one after another, by keyboard.
class TranscriptionPage : public CardsView {
    Q_OBJECT

public:
    TranscriptionPage(Desk& desk, CardCommands& commands, QWidget* parent);

    void showSet(const std::string& id);
    [[nodiscard]] std::vector<CardRef> selectedCards() const override;
    void selectCard(const CardRef& card) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void buildLayout();
    void listDrafts();
    void open(std::size_t index);
    [[nodiscard]] Kind likelyKind(const Card& draft) const;
    [[nodiscard]] Card offerFor(Kind kind) const;
    void step(int places);
    void takeEdit();
    void save();
    void merge();
    [[nodiscard]] const Card* findTwin() const;
    void readNames();
    void offerName();

    Desk& m_desk;
    CardCommands& m_commands;
    QProgressBar* m_progress;
    QLabel* m_count;
    Banner* m_banner;
    QWidget* m_work;
    CardFace* m_picture;
    CardFace* m_preview;
    CardForm* m_form;
    QPushButton* m_merge = nullptr;

    std::string m_set;
    std::vector<Card> m_drafts; // In the order of their sheets, where like cards lie together.
    std::size_t m_index = 0;
    CardRef m_open;
    Card m_last; // The card transcribed last.
    std::map<Kind, Card> m_lastOfKind;
    bool m_nameTouched = false;

    QString m_tesseract;
    QPointer<Job> m_reading;
    std::map<std::string, Result<QString>> m_readNames; // By picture.
};

} // namespace orbat
