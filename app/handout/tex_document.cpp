#include "app/handout/tex_document.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

#include "lessons/text/files.h"
#include "lessons/text/input_error.h"
#include "model/core/overloaded.h"
#include "views/render/lesson_picture.h"
#include "views/render/tex_passage.h"

namespace rebond {
namespace {

QString texPreamble(TexClass kind, const QString& figures) {
  const QString own = kind == TexClass::Beamer ? R"(\documentclass[aspectratio=169,10pt,t]{beamer}
\setbeamertemplate{navigation symbols}{}
\newcommand{\deckfooter}{}
\setbeamertemplate{footline}{\hspace{6mm}\color{gray}\strut\deckfooter\hfill\insertframenumber\hspace{6mm}\vspace{2mm}}
\setbeamersize{text margin left=6mm,text margin right=6mm}
\usefonttheme[onlymath]{serif}
\newenvironment{callout}[1]{\begin{block}{#1}}{\end{block}}
\newenvironment{code}{\scriptsize}{}
\setbeamercolor{block body}{bg=structure!8}
\setbeamercolor{block title}{bg=structure!8}
\setbeamerfont{block title}{size={},series=\bfseries}
\setbeamerfont{itemize/enumerate body}{size={}}
\newsavebox{\slidetext}
% Text that is too tall for the slide is shrunk.
\newenvironment{beside}[1]{\begin{lrbox}{\slidetext}\begin{minipage}{#1}\setlength{\parskip}{0.5em}\raggedright}
  {\end{minipage}\end{lrbox}\ifdim\dimexpr\ht\slidetext+\dp\slidetext>71mm
   \resizebox*{!}{71mm}{\usebox{\slidetext}}\else\usebox{\slidetext}\fi}
)"
                                               : R"(\documentclass[a4paper,11pt]{article}
\usepackage[margin=18mm,bottom=24mm]{geometry}
\usepackage{xcolor,fancyhdr,parskip}
\pagestyle{fancy}\fancyhf{}\renewcommand{\headrulewidth}{0pt}\rfoot{\small\thepage}
\newenvironment{callout}[1]{\list{}{\leftmargin=1.2em}\item\relax\textbf{\textsf{#1}}\par\nopagebreak}{\endlist}
\newenvironment{code}{\small}{}
\newcommand{\answerline}{\par\nopagebreak\rule{0pt}{6mm}\dotfill\par}
)";
  return own + QString(R"(\usepackage[T1]{fontenc}
\usepackage[utf8]{inputenc}
\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\usepackage[%1]{babel}
\usepackage{amsmath,amssymb,graphicx,array,longtable}
\graphicspath{{%2/}}
\providecommand{\lt}{<}\providecommand{\gt}{>}
\newcolumntype{P}[1]{>{\raggedright}p{\dimexpr#1\linewidth-2\tabcolsep}}
\renewcommand{\arraystretch}{1.25}
\newsavebox{\measured}
% A table or a formula that is wider than the line is shrunk.
\newcommand{\narrowed}[1]{\par\sbox{\measured}{#1}{\centering
  \ifdim\wd\measured>\linewidth\resizebox{\linewidth}{!}{\usebox{\measured}}\else\usebox{\measured}\fi\par}}
\newcommand{\fitted}[1]{\narrowed{$\displaystyle#1$}}
\newcommand{\struck}[1]{{\sbox{\measured}{#1}\rlap{\rule[0.5ex]{\wd\measured}{0.4pt}}\usebox{\measured}}}
\newcommand{\choice}[1]{\par\hangindent=1.5em\noindent\makebox[1.5em][l]{$#1$}\ignorespaces}

\begin{document}

)")
                   .arg(currentLanguage() == Language::French ? "french" : "english", figures);
}

class TexDocument {
 public:
  TexDocument(FormulaCache& formulas, TexClass kind, const Progress& progress)
      : writer_{formulas, [this](const QString& file) { return pictureCommand(file); }, progress,
                kind == TexClass::Article} {}

  /// Each has its file's name, and makes its bytes.
  const std::vector<std::pair<QString, std::function<QByteArray()>>>& figures() const { return figures_; }

  QString article(const Booklet& booklet) {
    QString tex = R"(\clearpage\setcounter{page}{1}\lfoot{\small )" + texProse(booklet.footer()) +
                  "}\n{\\LARGE\\bfseries " + heading(booklet.heading) + "\\par}\n\n";
    if (!booklet.note.isEmpty())
      tex += "\\textbf{" + texProse(booklet.note) + "}\n\n";
    if (booklet.asksName)
      tex += "\\rule{0pt}{6mm}" + texProse(HandoutText::tr("Name:")) + " \\makebox[10cm]{\\dotfill}\n\n";
    for (const Section& section : booklet.sections) {
      folder_ = section.folder;
      tex += (section.heading.empty() ? QString() : "\\section*{" + heading(section.heading) + "}\n\n") +
             pieces(section.pieces);
    }
    return tex;
  }

  QString frames(const Booklet& deck) {
    QString tex = "\\renewcommand{\\deckfooter}{" + texProse(deck.footer()) + "}\n\\title[]{" +
                  heading(deck.heading) + "}\n\\subtitle{" + texProse(deck.note) +
                  "}\n\\author{}\n\\date{}\n\\begin{frame}[c]\n\\titlepage\n\\end{frame}\n\n";
    for (const Section& slide : deck.sections) {
      folder_ = slide.folder;
      const auto* panels = std::get_if<Panels>(&slide.pieces.back());
      const QString text = pieces(std::span(slide.pieces).first(slide.pieces.size() - (panels ? 1 : 0)));
      tex += "\\begin{frame}[fragile]\n\\frametitle{" + heading(slide.heading) + "}\n";
      if (panels)
        tex += "\\begin{columns}[c,onlytextwidth]\n\\column{0.42\\textwidth}\n\\begin{beside}{\\linewidth}" +
               QString(text.size() > 650 ? "\\scriptsize\n" : "\\footnotesize\n") + text +
               "\\end{beside}\n\\column{0.56\\textwidth}\n" + overlays(*panels) + "\\end{columns}\n";
      else
        tex += "\\begin{beside}{\\linewidth}\\small\n" + text + "\\end{beside}\n";
      tex += "\\end{frame}\n\n";
    }
    return tex;
  }

 private:
  QString heading(const Passage& text) const {
    return writer_.words(text).replace("\\fitted{", "\\ensuremath{");
  }

  QString addFigure(const QString& extension, std::function<QByteArray()> make) {
    figures_.emplace_back(QString("%1.%2").arg(figures_.size() + 1, 3, 10, QChar('0')).arg(extension),
                          std::move(make));
    return figures_.back().first;
  }

  QString figureFile(const Illustration& shown) {
    return addFigure("pdf", [=] { return toPdf(std::array{shown.artwork()}); });
  }

  QString pictureCommand(const QString& file) {
    const QImage picture = lessonPicture(folder_, file).value_or(QImage());
    const QString name = addFigure("png", [=] {
      QBuffer buffer;
      picture.save(&buffer, "PNG");
      return buffer.data();
    });
    return QString("\\narrowed{\\includegraphics[height=%1cm]{%2}}")
        .arg(std::min(12.0, picture.deviceIndependentSize().height() / pixelsPerCentimetre), 0, 'f', 2)
        .arg(name);
  }

  QString overlays(const Panels& panels) {
    QString tex = panels.label.isEmpty() ? QString()
                                         : "{\\scriptsize\\color{gray}" + texProse(panels.label) + "\\par}\n";
    for (std::size_t i = 0; i < panels.all.size(); ++i)
      tex += "\\includegraphics" + (panels.all.size() > 1 ? QString("<%1>").arg(i + 1) : QString()) +
             "[width=\\linewidth]{" + figureFile(panels.all[i]) + "}%\n";
    return tex;
  }

  QString inRows(const Panels& panels) {
    QString tex = "\\begin{center}\n";
    if (!panels.label.isEmpty())
      tex += "{\\small " + texProse(panels.label) + "}\\\\*\n";
    for (const Illustration& panel : panels.all)
      tex += QString("\\includegraphics[width=%1\\linewidth]{%2}\n")
                 .arg(0.98 * panel.figure.centimetres.width() / roomOnPaper.width(), 0, 'f', 2)
                 .arg(figureFile(panel));
    return tex + "\\end{center}\n\n";
  }

  QString inColour(const Words& words, int depth) const {
    QString text = writer_.blocks(words.text, depth);
    if (words.role == Role::Ink || text.isEmpty())
      return text;
    return QString("\\begingroup\\color{%1}\n").arg(words.role == Role::Gap ? "green!35!black" : "black!65") +
           text.trimmed() + "\n\\par\\endgroup\n\n";
  }

  QString callout(const Callout& shown) const {
    const Overloaded ofPart{
        [&](const Words& words) { return inColour(words, 1); },
        [&](const Choice& choice) -> QString {
          return QString(choice.isTicked ? "\\choice{\\boxtimes} " : "\\choice{\\square} ") +
                 writer_.blocks(choice.text, 1) + inColour({choice.remark, Role::Muted}, 1);
        },
        [](const Room& room) -> QString {
          return QString("\\answerline").repeated(room.lines) + '\n' +
                 (room.unit ? "\\rule{0pt}{6mm}" + texProse(HandoutText::tr("Answer:")) +
                                  " \\makebox[4cm]{\\dotfill} " + texProse(*room.unit) + '\n'
                            : QString());
        }};
    QString tex = "\\begin{callout}{" + texProse(shown.label) + "}\n";
    for (const auto& part : shown.parts)
      tex += std::visit(ofPart, part);
    return tex.trimmed() + "\n\\end{callout}\n\n";
  }

  QString pieces(std::span<const Piece> all) {
    QString tex;
    for (const Piece& piece : all)
      tex += std::visit(Overloaded{[&](const Words& words) { return inColour(words, 0); },
                                   [&](const Callout& shown) { return callout(shown); },
                                   [&](const Panels& shown) { return inRows(shown); }},
                        piece);
    return tex;
  }

  TexPassage writer_;
  LessonFolder folder_;
  std::vector<std::pair<QString, std::function<QByteArray()>>> figures_;
};

}  // namespace

void writeTexDocument(const QString& path, std::span<const Booklet> booklets, TexClass kind,
                      FormulaCache& formulas, const Progress& progress) {
  // TeX takes few signs in a file's name.
  const QString name = QFileInfo(path)
                           .completeBaseName()
                           .normalized(QString::NormalizationForm_D)
                           .remove(QRegularExpression(R"(\p{M})"))
                           .replace(QRegularExpression("[^A-Za-z0-9-]"), "-") +
                       "-figures";
  TexDocument document(formulas, kind, progress);
  QString tex = texPreamble(kind, name);
  for (const Booklet& booklet : booklets)
    tex += kind == TexClass::Beamer ? document.frames(booklet) : document.article(booklet);

  writeFile(path, [&](const ByteSink& sink) {
    const QDir folder(QFileInfo(path).dir().filePath(name));
    QStringList paths;
    for (const auto& [file, make] : document.figures())
      paths << folder.filePath(file);
    if (!paths.isEmpty() && !folder.exists() && !QFileInfo(path).dir().mkdir(name))
      throw InputError(HandoutText::tr("The folder for the figures cannot be made."), folder.path());
    if (!paths.isEmpty())
      writeFiles(paths, [&](qsizetype i, const ByteSink& figureSink) {
        progress(1);
        figureSink(document.figures()[i].second());
      });
    sink((tex + "\\end{document}\n").toUtf8());
  });
}

}  // namespace rebond
