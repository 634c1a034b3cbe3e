<?php
// A stand-in for the official Kaitai runtime, with only what our parsers call.
namespace Kaitai\Struct;

// Generated classes set members that they do not declare.
#[\AllowDynamicProperties]
abstract class Struct {
    public function __construct(protected Stream $_io, protected ?Struct $_parent, protected ?Struct $_root) {}

    public static function fromFile(string $file) { return new static(new Stream(file_get_contents($file))); }
    public function _io() { return $this->_io; }
    public function _parent() { return $this->_parent; }
    public function _root() { return $this->_root; }
}

class Stream {
    private int $at = 0, $bits = 0, $bitCount = 0;

    public function __construct(private string $data) {}

    public function pos() { return $this->at; }
    public function size() { return strlen($this->data); }
    public function isEof() { return $this->at >= $this->size(); }
    public function seek(int $to) { $this->at = $to; }

    public function readS1() { return $this->read('c', 1); }
    public function readS2le() { return $this->readU2le() << 48 >> 48; }
    public function readS4le() { return $this->readU4le() << 32 >> 32; }
    public function readU1() { return $this->read('C', 1); }
    public function readU2le() { return $this->read('v', 2); }
    public function readU4le() { return $this->read('V', 4); }
    public function readU4be() { return $this->read('N', 4); }
    public function readF4le() { return $this->read('g', 4); }
    public function readF8le() { return $this->read('e', 8); }
    public function readBytesFull() { return $this->readBytes($this->size() - $this->at); }

    public function readBitsIntLe(int $count) {
        for (; $this->bitCount < $count; $this->bitCount += 8) $this->bits |= $this->readU1() << $this->bitCount;
        $taken = $this->bits % (1 << $count);
        [$this->bits, $this->bitCount] = [$this->bits >> $count, $this->bitCount - $count];
        return $taken;
    }

    public function readBytes(int $count) {
        if ($count < 0 || $count > $this->size() - $this->at) throw new \RangeException('the stream ends early');
        $this->at += $count;
        return substr($this->data, $this->at - $count, $count);
    }

    public static function bytesToStr(string $bytes, string $encoding) { return iconv($encoding, 'UTF-8', $bytes); }
    public static function substring(string $text, int $from, int $to) { return iconv_substr($text, $from, $to - $from); }
    public static function processZlib(string $bytes) { return gzuncompress($bytes); }

    private function read(string $code, int $width) { return unpack($code, $this->readBytes($width))[1]; }
}

class Invalid extends \RuntimeException {
    public function __construct(...$facts) { parent::__construct(end($facts) . ' is not valid'); }
}

foreach (['NotEqual', 'NotAnyOf', 'LessThan', 'GreaterThan'] as $kind) {
    class_alias(Invalid::class, "Kaitai\\Struct\\Error\\Validation{$kind}Error");
}
