// The syntax of `.rules` files. `Outline` cuts a file into declarations and `Declaration` reads one of them,
// so that each fails by itself. src/compiler/syntax.ts types the result.

{
  let openBrackets = 0;

  function node(kind, fields) {
    return { kind, ...fields, at: options.locate(range()) };
  }

  function between(first, last) {
    return { ...first.at, end: last.at.end };
  }

  function group(kind, parts) {
    return parts.length === 1 ? parts[0] : node(kind, { parts });
  }

  function leftToRight(head, tail) {
    return tail.reduce((left, [operator, right]) => ({ kind: 'binary', operator, left, right, at: between(left, right) }), head);
  }
}

// Outline

Outline = _ @(@Stretch _)*

Stretch = (Piece / Continuation)+ { openBrackets = 0; return range(); }

Piece
  = '"' ("\\" Inline / !'"' Inline)* '"'?
  / Comment
  / ("(" { openBrackets++; } / "," / "mend") [ \t]* Regexp?
  / [[{] { openBrackets++; }
  / [)\]}] { openBrackets = Math.max(0, openBrackets - 1); }
  / Inline

Continuation = LineEnd ([ \t]* Comment? LineEnd)* &(Indent / &{ return openBrackets > 0; } !Opening)

Indent = [ \t\u00a0]

// What a line within an unclosed bracket would hardly begin with, unless it is the next declaration.
Opening = DeclarationWord [ \t]+ !":" / Word [ \t]* "<-"

// Declarations

Declaration = @(Type / Let / Block / Import / Language / Forms / Mend / Example / Rule) _

Rule
  = head:Name _ "<-" _ pattern:Pattern
    where:(_ "where" End _ @Expression)?
    value:(_ "=>" _ @Expression)?
    priority:(_ "priority" End _ @SignedInteger)?
    { return node('rule', { head, pattern, where: where ?? undefined, value: value ?? undefined, priority: priority ?? 0 }); }

Type
  = "type" End _ name:Name parents:(_ "is" End _ @Name|1.., _ "," _|)? fields:(_ @FieldKinds)?
    { return node('type', { name, parents: parents ?? [], fields: fields ?? undefined }); }

Let = "let" End _ name:Name _ "=" _ pattern:Pattern { return node('let', { name, pattern }); }

Block = "block" End _ head:Name _ "<-" _ pattern:Pattern { return node('block', { head, pattern }); }

Import = "import" End _ path:Quoted { return node('import', { path }); }

Language = "language" End _ code:Label { return node('language', { code }); }

Forms = "forms" End _ lemma:Quoted _ "=" forms:(_ @Quoted)+ { return node('forms', { lemma, forms }); }

Mend = "mend" End _ regexp:RegexpLiteral _ "=" _ replacement:Quoted { return node('mend', { regexp, replacement }); }

Example
  = "test" End _ text:String _ claim:Claim _ type:Name
    value:(&{ return claim !== 'has no'; } _ @Expression)?
    headword:(_ "with" End _ "headword" End _ @String)?
    { return node('example', { text, claim, type, value: value ?? undefined, headword: headword ?? undefined }); }

Claim = @"is" End / "has" End _ "no" End { return 'has no'; } / @"has" End

FieldKinds = "{" _ @(@FieldKind _ ("," _ / &"}"))* "}"

FieldKind = name:Label optional:"?"? _ ":" _ kinds:Kinds { return { name, optional: optional !== null, kinds }; }

Kinds = Kind|1.., _ "|" _|

Kind
  = kind:("text" / "number" / "boolean") End { return node(kind); }
  / "[" _ of:Kinds _ "]" { return node('list', { of }); }
  / fields:FieldKinds { return node('record', { fields }); }

// Patterns, loosest first

Pattern = (Bar _)? parts:Sequence|1.., _ "|" _| { return group('or', parts); }

Bar "a pattern" = "|"

Sequence = parts:Lookaround|1.., _| { return group('sequence', parts); }

Lookaround
  = operator:LookOperator _ body:Lookaround
    { return node('look', { behind: operator.startsWith('<'), negated: operator.endsWith('!'), body }); }
  / Repetition

LookOperator "a pattern" = $("<"? [&!])

Repetition = body:Capture bounds:(_ @Bounds)? { return bounds === null ? body : node('repeat', { body, ...bounds }); }

Bounds
  = Quantifier
  / OpenBounds _ min:Integer max:(_ "," _ max:Integer? { return max ?? Infinity; })? _ "}" { return { min, max: max ?? min }; }

Quantifier "a repetition"
  = "?" { return { min: 0, max: 1 }; }
  / "*" { return { min: 0, max: Infinity }; }
  / "+" { return { min: 1, max: Infinity }; }

OpenBounds "a repetition" = "{"

Capture = name:CaptureName _ body:Primary { return node('capture', { name, body }); } / Primary

CaptureName "a pattern" = @Name ":"

Primary
  = PatternStart @(
      text:String { return node('literal', { text, exact: false }); }
    / "(" _ @Pattern _ ")"
    / "regexp(" _ regexp:RegexpLiteral _ ")" { return node('regexp', { regexp }); }
    / "exact(" _ text:String _ ")" { return node('literal', { text, exact: true }); }
    / "stem(" _ word:String _ ")" { return node('stem', { word }); }
    / "fuzzy(" _ word:String _ "," _ edits:Integer _ ")" { return node('fuzzy', { word, edits }); }
    / "list(" _ path:Quoted _ ")" { return node('list', { path }); }
    / via:("type" / "subtype") "(" _ name:Name _ ")" { return node('reference', { name, via }); }
    / kind:("or" / "and") "(" _ parts:Pattern|1.., _ "," _| _ ("," _)? ")" { return group(kind, parts); }
    / "not(" _ body:Pattern _ ")" { return node('not', { body }); }
    / kind:("any" / "headword") End { return node(kind); }
    / anchor:Anchor { return node('anchor', { anchor }); }
    / Misused
    / !PatternFunction name:Name NoBracket { return node('reference', { name, via: 'name' }); }
    )

PatternStart "a pattern"
  = &(["(^$~] / ("type" / "or" / "and" / "not") "(" / ("any" / "headword" / "newline") End / Name)

// A pattern function with the wrong thing in its brackets
Misused
  = "regexp(" _ !"/" { error('regexp takes a regexp between slashes; write it as regexp(/[0-9]+/)'); }
  / name:("exact" / "stem" / "fuzzy" / "list") "(" _ !'"' { error(`${name} takes a text in quotes; write it as ${name}("…")`); }

PatternFunction = ("regexp" / "exact" / "stem" / "fuzzy" / "list") "("

NoBracket
  = !"("
  / &"(" { error('this is no pattern function; put a space before the bracket if it opens a group'); }

Anchor
  = "^" { return 'start'; }
  / "$" { return 'end'; }
  / "~" { return 'glued'; }
  / @"newline" End

// Values, loosest first

Expression = head:Conjunction tail:(_ @Or _ @Conjunction)* { return leftToRight(head, tail); }

Conjunction = head:Negation tail:(_ @And _ @Negation)* { return leftToRight(head, tail); }

Negation = operator:Not _ of:Negation { return node('unary', { operator, of }); } / Comparison

Comparison = head:Default tail:(_ @Comparator _ @Default)|0..1| { return leftToRight(head, tail); }

Default = head:Sum tail:(_ @Otherwise _ @Sum)* { return leftToRight(head, tail); }

Sum = head:Product tail:(_ @Additive _ @Product)* { return leftToRight(head, tail); }

Product = head:Signed tail:(_ @Multiplicative _ @Signed)* { return leftToRight(head, tail); }

Signed = operator:Minus _ of:Signed { return node('unary', { operator, of }); } / Access

Access
  = head:Term tail:Accessor*
    { return tail.reduce((of, accessor) => ({ ...accessor, of, at: between(of, accessor) }), head); }

Accessor
  = Dot name:Label { return node('field', { name: name.text }); }
  / OpenIndex _ index:Expression _ "]" { return node('index', { index }); }

Term
  = ValueStart @(
      value:(Number / String / Boolean) { return node('constant', { value }); }
    / "(" _ @Expression _ ")"
    / "[" _ "for" End _ name:Name _ "in" End _ of:Expression _ ":" _ body:Expression _ "]"
      { return node('for', { name: name.text, of, body }); }
    / "[" _ !"," members:Item|.., _ "," _| _ ("," _)? "]" { return node('list', { members }); }
    / "{" _ !"," members:Field|.., _ "," _| _ ("," _)? "}" { return node('record', { members }); }
    / "if" End _ test:Expression _ "then" End _ consequent:Expression alternate:(_ "else" End _ @Expression)?
      { return node('if', { test, consequent, alternate: alternate ?? undefined }); }
    / "headword" End { return node('headword'); }
    / name:Name "(" _ !"," operands:(RegexpLiteral / Expression)|.., _ "," _| _ ("," _)? ")"
      { return node('call', { name: name.text, operands }); }
    / Variable
    )

ValueStart "a value" = &([0-9"([{] / ("true" / "false" / "if" / "headword") End / Name)

Variable = name:Name { return node('name', { name: name.text }); }

Item = Spread / value:Expression { return { value, at: value.at }; }

Field
  = Spread
  / name:Label _ ":" _ value:Expression { return { name: name.text, value, at: name.at }; }
  / value:Variable { return { name: value.name, value, at: value.at }; }

Spread = "..." _ value:Expression { return { spread: true, value, at: options.locate(range()) }; }

Or "an operator" = @"or" End
And "an operator" = @"and" End
Comparator "an operator" = "==" / "!=" / "<=" / ">=" / "<" / ">"
Otherwise "an operator" = "??"
Additive "an operator" = [+-]
Multiplicative "an operator" = [*/%]
Dot "an operator" = "."
OpenIndex "an operator" = "["
Not "a value" = @"not" End
Minus "a value" = "-"

// Tokens

Name "a name" = !(Keyword End) @Label

// A field's name may be a keyword.
Label "a name" = text:$Word { return { text: text.normalize(), at: options.locate(range()) }; }

Word = [\p{L}] WordPart*

WordPart = [\p{L}\p{M}\p{Nd}_-]

End = !WordPart

DeclarationWord = "type" / "let" / "block" / "import" / "language" / "forms" / "mend" / "test"

Keyword
  = DeclarationWord / "where" / "priority" / "is" / "has" / "not" / "no" / "with" / "headword" / "any" / "newline"
  / "and" / "or" / "if" / "then" / "else" / "for" / "in" / "true" / "false"

Boolean = "true" End { return true; } / "false" End { return false; }

Integer "a whole number" = digits:$[0-9]|1..15| { return Number(digits); }

SignedInteger "a whole number" = sign:"-"? size:Integer { return sign === null ? size : 0 - size; }

Number "a number" = $([0-9]|1..100| ("." [0-9]+)? ("e"i [+-]? [0-9]|1..2|)?) { return Number(text()); }

Quoted = text:String { return { text, at: options.locate(range()) }; }

String "a text in double quotes"
  = '"' characters:(Escape / !["\\] @Inline)* '"' { return characters.join('').normalize(); }
  / '"' { error('this text has no closing quote on its line'); }

Escape
  = "\\" @["\\]
  / "\\" letter:[nrt] { return { n: '\n', r: '\r', t: '\t' }[letter]; }
  / "\\u" digits:$[0-9a-f]i|4| { return String.fromCharCode(parseInt(digits, 16)); }
  / "\\" Inline { error(`${text()} is no escape; a backslash is written \\\\`); }

RegexpLiteral "a regexp between slashes"
  = regexp:Regexp { return node('regexp', regexp); }
  / "/" { error('this regexp has no closing slash on its line, or an unclosed ['); }

Regexp = "/" source:$(RegexpClass / "\\" Inline / ![/[\\] Inline)* "/" flags:$[a-z]* { return { source, flags }; }

RegexpClass = "[" ("[:" [a-z]+ ":]" / "\\" Inline / ![\]\\] Inline)* "]"

_ "space" = ([ \t\r\n\u00a0\ufeff] / Comment)*

Comment = "#" Inline*

Inline = [^\r\n]

LineEnd = "\r\n" / [\r\n]
