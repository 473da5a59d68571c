#include "app/coding/coding_panel.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>
#include <QSplitter>

#include "app/coding/feedback.h"
#include "app/coding/starter.h"
#include "app/handout/html_passage.h"
#include "app/window/prompts.h"
#include "lessons/format/markdown.h"
#include "lessons/text/files.h"
#include "lessons/text/user_files.h"

namespace rebond {

CodingPanel::CodingPanel(Session& session)
    : session_(session),
      editor_(new CodeEditor(session.appearance)),
      showFailure_(makeButton(session.appearance, "showFailure", [] { return tr("Show the failure"); })),
      work_(*editor_) {
  setProperty("surface", "page");
  editor_->setObjectName("studentCode");
  feedback_->setObjectName("feedback");
  remark_->setObjectName("remark");
  remark_->setWordWrap(true);
  for (QLabel* label : {title_, followed_, remark_})
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QPushButton* back = makeButton(session.appearance, "backToLesson", [] { return tr("To the lesson"); });
  auto* top = new QHBoxLayout;
  top->addWidget(title_, 1);
  top->addWidget(back);
  auto* middle = new QVBoxLayout(new QWidget);
  middle->setContentsMargins(0, 4, 0, 4);
  middle->addWidget(editor_, 1);
  middle->addWidget(followed_);
  middle->addLayout(makeCommands());
  middle->addWidget(remark_);
  auto* parts = new QSplitter(Qt::Vertical);
  for (QWidget* part : std::initializer_list<QWidget*>{statement_, middle->parentWidget(), feedback_})
    parts->addWidget(part);
  parts->setHandleWidth(2);
  parts->setSizes({2'000, 5'200, 2'800});
  auto* column = new QVBoxLayout(this);
  column->addLayout(top);
  column->addWidget(parts, 1);

  connect(back, &QPushButton::clicked, this, &CodingPanel::backRequested);
  connect(showFailure_, &QPushButton::clicked, this, [this] {
    if (grade_ && grade_->view)
      session_.document.open({task_->sceneOf(grade_->shown()->failure.value_or(Trial{}).arguments)});
  });
  connect(&run_, &CodeRun::graded, this, &CodingPanel::showGrade);
  connect(&run_, &CodeRun::viewed, this, &CodingPanel::showView);
  connect(&run_, &CodeRun::failed, this,
          [this](const QString& reason) { showFeedback(plainPassage(reason)); });
  connect(&work_, &WorkFile::failed, this, &CodingPanel::noticed);
  connect(&work_, &WorkFile::changedOutside, this, [this] {
    if (run_.isStarted())
      run();
  });
  connect(&session.document, &Document::opened, this, [this] { followedScene_.reset(); });
  connect(&session.document, &Document::sceneChanged, this, [this] {
    const Scene& scene = session_.document.saved().scene;
    if (task_ && session_.document.fault().isEmpty() && std::exchange(followedScene_, scene) != scene)
      run_.follow(scene);
  });
  session.appearance.follow(this, [this] {
    showWords();
    const bool isWordedAnew = std::exchange(spoken_, currentLanguage()) != currentLanguage();
    if (task_ && language_ != currentCodeLanguage() && work_.save())
      openWork();
    else if (task_ && isWordedAnew)
      forgetRun();
  });
}

QLayout* CodingPanel::makeCommands() {
  const Appearance& appearance = session_.appearance;
  QPushButton* runButton = makeButton(appearance, "runCode", [] { return tr("Run"); });
  runButton->setProperty("primary", true);
  appearance.follow(runButton, [=] {
    runButton->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
  });
  connect(runButton, &QPushButton::clicked, this, &CodingPanel::run);
  new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &CodingPanel::run);

  auto* language = new QComboBox;
  language->setObjectName("codeLanguage");
  for (const CodeLanguage each : allCodeLanguages)
    language->addItem(nameOf(each));
  appearance.follow(language, [=] {
    language->setAccessibleName(tr("Language of code"));
    language->setCurrentIndex(static_cast<int>(currentCodeLanguage()));
  });
  connect(language, &QComboBox::activated, this,
          [this](int index) { session_.chooseCodeLanguage(allCodeLanguages.at(index)); });

  QPushButton* file = makeButton(appearance, "codeFile", [] { return tr("File") + "   "; });
  auto* menu = new QMenu(file);
  file->setMenu(menu);
  connect(menu, &QMenu::aboutToShow, this, [=, this] {
    menu->clear();
    menu->addAction(tr("Save as, for your own editor…"), this, [this] { chooseFile(true); });
    menu->addAction(tr("Follow a file…"), this, [this] { chooseFile(false); });
    menu->addAction(tr("Stop following the file"), this,
                    [this] {
                      if (work_.save()) {
                        session_.preferences.setLayout(workKey(), {});
                        openWork();
                      }
                    })
        ->setEnabled(!followed_->isHidden());
    menu->addAction(tr("Start again"), this, [this] {
      if (confirm(
              this,
              tr("Replace your code with the starter file? Ctrl+Z brings it back while this task stays open.")))
        editor_->replaceSource(starterOf(*task_, language_));
    });
  });

  auto* row = new QHBoxLayout;
  row->addWidget(runButton);
  row->addWidget(showFailure_);
  row->addStretch();
  row->addWidget(language);
  row->addWidget(file);
  return row;
}

bool CodingPanel::event(QEvent* event) {
  // Here, saving is about the code rather than the scene.
  if ((event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) &&
      static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save)) {
    if (event->type() == QEvent::KeyPress && work_.save())
      emit noticed(tr("Your code is saved as you type it."));
    event->accept();
    return true;
  }
  return QFrame::event(event);
}

void CodingPanel::open(const CodeTask& task) {
  task_ = &task;
  showWords();
  openWork();
  session_.document.open({task.openingScene()});
  editor_->setFocus();
}

bool CodingPanel::leave() {
  if (!task_)
    return true;
  if (!work_.save() && !confirm(this, tr("Your code could not be saved. Leave it all the same?")))
    return false;
  forgetRun();
  task_ = nullptr;
  return true;
}

void CodingPanel::showWords() {
  const Theme& theme = session_.appearance.panelTheme();
  title_->setStyleSheet(QString("font-size: %1px; font-weight: 700").arg(theme.em(1.2)));
  for (QTextBrowser* browser : {statement_, feedback_}) {
    browser->setFrameShape(QFrame::NoFrame);
    // In a font with no ligature, which would turn => into an arrow.
    browser->document()->setDefaultStyleSheet(
        "p, pre { margin-top: 0; margin-bottom: 5px } pre { white-space: pre-wrap } code { font-family: 'DejaVu Sans Mono' }");
  }
  statement_->setAccessibleName(tr("Statement"));
  feedback_->setAccessibleName(tr("Feedback"));
  if (!task_)
    return;
  title_->setText(task_->title());
  statement_->setHtml(HtmlPassage{}.of(parseMarkdown(task_->statement())));
}

QString CodingPanel::workKey() const {
  return "code/" + task_->id() + '.' + extensionOf(language_);
}

void CodingPanel::openWork() {
  language_ = currentCodeLanguage();
  forgetRun();
  const QString own = studentCodeFolder() + '/' + workKey().section('/', 1);
  const QString followed = session_.preferences.layout(workKey()).toString();
  const QString starter = starterOf(*task_, language_);
  if (!followed.isEmpty() && !QFileInfo::exists(followed))
    emit noticed(tr("%1 is no longer there. This is the code that you last typed here.").arg(followed));
  if (!(QFileInfo::exists(followed) && attempt(this, [&] { work_.open(followed, starter); })) &&
      !attempt(this, [&] { work_.open(own, starter); }))
    work_.open({}, starter);
  editor_->setIndent(language_ == CodeLanguage::Python ? 4 : 2);
  followed_->setText(tr("Following %1").arg(QDir::toNativeSeparators(work_.path())));
  followed_->setVisible(!followed.isEmpty() && work_.path() == followed);
}

void CodingPanel::chooseFile(bool isNew) {
  const QString extension = extensionOf(language_);
  const QString filter = nameOf(language_) + " (*." + extension + ')';
  const QString path =
      isNew ? askFileToWrite(this, tr("Save your code"),
                             QDir::home().filePath(QString(task_->id()).replace('-', '_') + '.' + extension),
                             filter, extension)
            : QFileDialog::getOpenFileName(this, tr("Follow a file"), QDir::homePath(), filter);
  // Saving elsewhere is also the way out when the usual file cannot be written.
  if (path.isEmpty() || (!work_.save() && !isNew) ||
      (isNew && !attempt(this, [&] { writeFile(path, editor_->source().toUtf8()); })))
    return;
  session_.preferences.setLayout(workKey(), path);
  openWork();
}

void CodingPanel::forgetRun() {
  run_.stop();
  grade_.reset();
  showFailure_->setEnabled(false);
  remark_->hide();
  session_.document.setLayer({});
  Passage words{paragraphOf(
      plainPassage(tr("Run tries your code on many cases, then draws its answer as you change the scene.")))};
  if (language_ != CodeLanguage::JavaScript && task_)
    words.push_back(paragraphOf(plainPassage(sandboxWarning())));
  showFeedback(words);
}

void CodingPanel::run() {
  if (!task_)
    return;
  work_.save();
  forgetRun();
  showFeedback(plainPassage(tr("Running…")));
  followedScene_ = session_.document.saved().scene;
  run_.start(*task_, language_, editor_->source(),
             session_.document.fault().isEmpty() ? session_.document.saved().scene : task_->openingScene());
}

void CodingPanel::showGrade(const Grade& grade) {
  grade_ = grade;
  showFeedback(feedbackOf(grade));
  showFailure_->setEnabled(grade.view.has_value());
  if (const GroupResult* shown = grade.shown())
    editor_->markLine(shown->failure.value_or(Trial{}).reply.fault.value_or(CodeFault{}).line);
}

void CodingPanel::showView(const StudentView& view) {
  constexpr qsizetype longestPrinted = 160;
  const QString printed = view.reply.printed.trimmed().section('\n', -2).right(longestPrinted);
  remark_->setText((view.reply.fault ? view.reply.fault->message() : view.remark) +
                   (printed.isEmpty() ? QString() : '\n' + tr("Printed: %1").arg(printed)));
  setStyleFlag(remark_, "warning", !view.isRight);
  remark_->setMinimumHeight(2 * remark_->fontMetrics().lineSpacing());
  remark_->show();
  session_.document.setLayer([view](Frame& frame) { view.layOver(frame.drawing, frame.charts); });
}

void CodingPanel::showFeedback(const Passage& text) {
  feedback_->setHtml(HtmlPassage{}.of(text));
}

QString saveCourseProgram(QWidget* parent, const QString& name) {
  const QFileInfo program(programFile(name, currentCodeLanguage()));
  const QString path =
      askFileToWrite(parent, CodingPanel::tr("Save the program"), QDir::home().filePath(program.fileName()),
                     "*." + program.suffix(), program.suffix());
  return !path.isEmpty() && attempt(parent, [&] { writeFile(path, readFile(program.filePath())); })
             ? path
             : QString();
}

}  // namespace rebond
