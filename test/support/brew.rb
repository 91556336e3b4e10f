# Stands in for the part of Homebrew that the formula uses, so that its install and test steps run without Homebrew.
# Usage: ruby brew.rb RELEASE_FOLDER SCRATCH_FOLDER on_linux|on_macos on_intel|on_arm
require "digest"
require "fileutils"
require "open3"
require "pathname"

RELEASE, SCRATCH = ARGV.take(2).map { |path| Pathname(path) }

class Pathname
  def install(*names) = mkpath.then { FileUtils.mv(names, self) }
end

class Formula
  class << self
    %i[desc homepage version license url sha256 depends_on].each do |field|
      define_method(field) { |value = nil| (@fields ||= {})[field] ||= value }
    end

    %w[on_macos on_linux on_arm on_intel].each do |system|
      define_method(system) { |&block| block.call if ARGV.include?(system) }
    end

    def test(&block) = define_method(:run_test, &block)
  end

  def bin = SCRATCH/"bin"
  def doc = SCRATCH/"doc"
  def testpath = (SCRATCH/"test").tap(&:mkpath)
  def version = self.class.version
  def shell_output(command) = pipe_output(command, "", 0)
  def assert_match(expected, text) = text.include?(expected) || abort("#{expected} is not in #{text}")

  def pipe_output(command, input, expected_status)
    output, status = Open3.capture2(command, stdin_data: input, chdir: testpath)
    status.exitstatus == expected_status ? output : abort("#{command} failed")
  end
end

load RELEASE/"booster.rb"
archive = RELEASE/File.basename(Booster.url)
abort "the sum is wrong" unless Digest::SHA256.file(archive).hexdigest == Booster.sha256
system("tar", "-xzf", archive.to_s, "-C", SCRATCH.to_s, exception: true)
Dir.chdir(SCRATCH.children.first) { Booster.new.install }
Booster.new.run_test
puts "passed"
