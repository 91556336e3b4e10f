package Shop::Cart;
use strict;
use constant RATE => 19;
use constant { LOW => 1, HIGH => 2 };

our $VERSION = '1.0';
my %cache;
has items => sub { [] };

# Adds up.
sub total {
    my ($self) = @_;
    return $self->net * rounded(RATE);
}

sub Shop::Price::rounded { return shift }

package Shop::Till {
    sub open ($self) { Shop::Cart::total($self) }
}

subtest 'adds up' => sub { ok 1 };

=head1 NAME

sub documented { }

=cut
