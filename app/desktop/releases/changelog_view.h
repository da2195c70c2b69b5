#pragma once

#include "app/render/exporting/changelog.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace orbat {

class CardFace;
class CardImages;

/// The cards of a changelog, and the faces of one of them before and after.
class ChangelogView : public QWidget {
    Q_OBJECT

public:
    explicit ChangelogView(const PictureSource& pictures, QWidget* parent = nullptr);

    void setChangelog(std::shared_ptr<const Changelog> log);

private:
    struct Side {
        CardImages* images = nullptr;
        CardFace* face = nullptr;
        QLabel* caption = nullptr;
    };

    void showCard();

    std::shared_ptr<const Changelog> m_log;
    std::vector<const CardChange*> m_rows;
    QListWidget* m_list;
    QLabel* m_fields;
    std::array<Side, 2> m_sides;
};

} // namespace orbat
