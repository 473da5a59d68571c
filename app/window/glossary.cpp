#include "app/window/glossary.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLineEdit>
#include <QTextBlock>
#include <QTextBrowser>

#include "lessons/text/files.h"
#include "lessons/text/language.h"
#include "views/render/text_writer.h"

namespace rebond {
namespace {

struct GlossaryText {
  Q_DECLARE_TR_FUNCTIONS(GlossaryText)
};

}  // namespace

void showGlossary(QWidget* parent) {
  QDialog dialog(parent);
  dialog.setWindowTitle(GlossaryText::tr("Glossary"));
  auto* search = new QLineEdit;
  search->setPlaceholderText(GlossaryText::tr("Find a word"));
  search->setAccessibleName(search->placeholderText());
  auto* text = new QTextBrowser;
  text->document()->setDocumentMargin(14);
  text->setAccessibleName(dialog.windowTitle());
  const QStringList paragraphs =
      readTextFile(":/glossary/" + codeOf(currentLanguage()) + ".md").split("\n\n");
  const auto showHolding = [=](const QString& word) {
    text->setMarkdown(paragraphs.filter(word.trimmed(), Qt::CaseInsensitive).join("\n\n"));
    QTextDocument& document = *text->document();
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
      if (auto* table = qobject_cast<QTextTable*>(frame))
        styleTable(*table, text->palette().color(QPalette::Mid));
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
      QTextCursor cursor(block);
      QTextBlockFormat spaced;
      spaced.setTopMargin(cursor.currentTable() ? 0 : 0.7 * text->fontMetrics().height());
      cursor.mergeBlockFormat(spaced);
    }
  };
  showHolding({});
  QObject::connect(search, &QLineEdit::textChanged, text, showHolding);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(search);
  layout->addWidget(text);
  dialog.resize((QSize(52, 48) * dialog.font().pixelSize()).boundedTo(parent->size() - QSize(30, 30)));
  dialog.exec();
}

}  // namespace rebond
