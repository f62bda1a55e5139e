/* The page that holds a kit's parts. Its style sheet names no size of paper: what flows fits either, and the rest fits
 * what they have in common. Nothing relies on a background, since browsers leave those out of print unless told
 * otherwise. */
#include "print/parts.h"

/* In two strings, since C promises none longer than 4,095 bytes. */
static const char text_style[] =
    "@page{margin:10mm}"
    ":root{--ink:#000;--faint:#555;--rule:#ccc;--cut:#999;font-size:9.5pt;line-height:1.22;word-spacing:.04em;-webkit-"
    "text-size-adjust:100%}"
    ".store{position:absolute;width:0;height:0}"
    "svg{word-spacing:0}"
    "section+section{break-before:page}"
    "header{display:flex;justify-content:space-between;align-items:baseline;gap:5mm;margin-bottom:2mm;"
    "border-bottom:2.2pt double var(--ink);break-after:avoid;break-inside:avoid}"
    "header span{white-space:nowrap}"
    "header>span{color:var(--faint);letter-spacing:.12em;text-transform:uppercase}"
    "h1{margin:0;font-size:21pt;line-height:1.2}"
    "h2{margin:2.2mm 0 .6mm;color:var(--accent);font-size:13pt;line-height:1.1}"
    "h1 .figures,h2 .figures{font-family:var(--strong);font-size:.9em}"
    "p{margin:0 0 1.2mm;orphans:2;widows:2}"
    "p:empty{display:none}"
    "p,li,h1,h2{overflow-wrap:anywhere}"
    "small{font-size:inherit;color:var(--faint)}"
    "table{width:100%}"
    "th,td{padding:.25mm 2mm .25mm 0;border-width:.4pt}"
    ":is(th,td):last-child{padding-right:0}\n"

    ".columns{columns:2;column-gap:6mm;column-rule:.4pt solid var(--rule)}"
    "[data-wide]{column-span:all;margin-top:1.6mm}"
    ".columns>:first-child{margin-top:0}"
    ".columns>div{margin-bottom:1.6mm;break-inside:avoid}"
    ".close{font-size:9pt}.close .battles{line-height:1.13}"
    ".battles{margin-top:3mm;break-inside:avoid}"
    ".battles h1{font-size:17pt}.battles h2{margin-top:1.4mm;font-size:11pt}"
    ".briefing .board{margin:1.5mm auto 2mm}.briefing .columns{font-size:8.2pt;line-height:1.16}"
    ".briefing h2{margin-top:1.4mm;font-size:11pt}.briefing td{padding-block:.1mm}.briefing tr{break-inside:avoid}"
    ".briefing tr:nth-child(-n+4){break-after:avoid}"
    ".about,.credit,.advice{color:var(--faint)}"
    ".credit{margin:1.5mm 0 0;break-before:avoid}"
    ".house{padding-left:1.6mm;border-left:1.6pt solid var(--accent)}"
    ".house>h2{margin-top:0}"
    ".rule{margin-top:2.2mm}"
    ".changes ul{margin:0;padding-left:4mm}"
    "mark{color:var(--accent);background:none;font-family:var(--strong);text-decoration:underline}\n";

static const char pieces_style[] =
    ".check{width:100mm;height:2mm;margin:1mm 0 3mm;border:.6pt solid var(--ink);border-top:0}"
    ".board,.leaf{display:block}"
    ".tile{position:relative}\n"

    ".cuts,.markers,.group{font-size:0;line-height:0}"
    ".cut{margin:0 -.1mm -.1mm 0;box-sizing:content-box;border:.1mm solid var(--cut);vertical-align:top}"
    ".cuts .unit{display:inline-block;margin:0 2mm 2mm 0}"
    ".markers{margin-top:2mm}"
    ".group{display:inline-block;margin:2mm 4mm 0 0;vertical-align:top}"
    ".group h3{margin:0 0 .6mm;font:1rem/1.2 var(--text)}"
    ".group h3::first-letter,.track b::first-letter{text-transform:uppercase}\n"

    ".card{display:inline-flex;width:44mm;min-height:68mm;margin:0 -1px -1px 0;padding:2.5mm;"
    "border:1px solid var(--cut);font-size:1rem;line-height:1.2;vertical-align:top;break-inside:avoid}"
    ".face{display:flex;flex:1;flex-direction:column;align-items:center;justify-content:space-between;min-width:0;"
    "padding:2.5mm 2mm 1mm;border:2.4pt double;border-radius:2mm;text-align:center}"
    ".face h2{margin:0;color:inherit;font-size:14pt}"
    ".face ul{margin:0;padding:0;list-style:none;font-family:var(--strong);font-size:12pt;text-align:left}"
    ".face p{color:var(--ink)}"
    ".stars{margin-right:1.5mm;vertical-align:-.4mm}"
    ".drawn .face{justify-content:start;gap:3mm;border-color:var(--accent);text-align:center}"
    ".drawn h2{color:var(--accent)}.drawn p{font-size:9pt;font-style:normal;line-height:1.25}\n"
    ".double{width:calc(88mm - 1px)}"
    ".double .face{align-items:stretch;justify-content:start;padding:2.5mm 3mm;border-color:var(--accent);"
    "text-align:left}"
    ".double h2{margin-bottom:1.5mm;color:var(--accent);font-size:17pt}\n"

    ".roster td{padding-block:.7mm;vertical-align:middle}"
    ".roster svg{display:block}"
    ".roster .tag{font-family:var(--strong);font-size:11pt}"
    ".roster .unit{width:100%}"
    ".roster .unit b{margin-right:1mm}"
    ".roster .place{padding-inline:1mm 3mm;white-space:nowrap}"
    ".roster th:nth-child(2){padding-left:1mm}"
    ".losses{min-width:46mm;line-height:0}"
    ".boxes{display:inline-flex;flex-wrap:wrap;margin:.4mm 1.4mm .4mm 0;vertical-align:top}"
    ".boxes i{display:grid;place-items:center;width:4.2mm;height:4.2mm;margin-right:-1px;border:1px solid var(--faint);"
    "color:var(--faint);font-style:normal;line-height:0}"
    ".lost::after{content:'\\d7';color:var(--ink);font-size:18pt;margin-top:-.8mm}"
    ".track{display:grid;grid-template-columns:50mm 1fr;align-items:center;margin-top:1mm;break-inside:avoid}"
    ".track .boxes{margin-right:2.4mm}"
    ".track i{width:5.8mm;height:5.8mm}\n"

    "@media print{"
    ".tile{width:190mm;height:258mm;margin:auto;contain:strict}"
    ".turned .leaf{position:absolute;transform:translateX(190mm) rotate(90deg);transform-origin:0 0}}"
    "@media screen{"
    "body{min-width:min-content;padding:1px 4mm;background:#77736b}"
    "section{width:210mm;margin:6mm auto;padding:10mm;background:#fff;box-shadow:0 1mm 3mm #0005}"
    ".tile{height:278mm;content-visibility:auto}"
    ".turned{width:278mm;height:210mm}}\n";

const char *print_html(const Printing *printing)
{
    static PartWriter *const writers[PRINT_PARTS] = {
        [PRINT_SHEET] = print_rules, [PRINT_MAP] = print_map,       [PRINT_COUNTERS] = print_counters,
        [PRINT_CARDS] = print_cards, [PRINT_ROSTER] = print_roster, [PRINT_BRIEFING] = print_briefing};
    Picture picture = picture_new(printing->arena, &printing->scene);
    Theme theme = theme_for_paper(printing->arena, printing->scene.style);
    picture.theme = &theme;
    for (int part = 0; part < PRINT_PARTS; part++)
        if (printing->parts >> part & 1)
            writers[part](printing, &picture);
    Text html = text_new(printing->arena);
    html_open(&html, printing->title, printing->scene.style,
              arena_format(printing->arena, "%s%s", text_style, pieces_style));
    text_add(&html, "<svg class=\"store\" aria-hidden=\"true\"><defs>");
    text_add(&html, picture.definitions.data);
    text_add(&html, "</defs></svg>\n<main>\n");
    text_add(&html, picture.out.data);
    text_add(&html, "</main>\n");
    html_close(&html);
    return html.data;
}
