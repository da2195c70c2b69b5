#pragma once

#include <QLabel>

class QAbstractButton;

namespace orbat {

enum class TextStyle { Body, Muted, Heading, Title, Figure };

/// A label that shows its text as it is, never as markup. Body and muted text wraps.
QLabel* makeLabel(const QString& text, TextStyle style = TextStyle::Body, QWidget* parent = nullptr);

/// Marks the one button of a page that most people want.
void makePrimary(QAbstractButton* button);
/// Gives a frame the raised ground and border of a panel.
void makePanel(QFrame* frame);

} // namespace orbat
